import type { Problem } from "../../wasm/problem.js";
import type { Language } from "../language/language.js";
import type { Sound } from "../playback/sound.js";
import type { Control } from "./controls.js";
import type { Catalogue } from "./kind.js";

/** What the element offers the scene inside it. */
export interface Host {
  readonly language: Language;
  readonly theme: "light" | "dark";
  readonly speed: number;
  readonly reducedMotion: boolean;
  readonly sound: Sound;
  readonly scenes: Catalogue;
  /** The address of a Ten Steps site that can open links, if there is one. */
  readonly site: string | undefined;
  shows(control: Control): boolean;
  /** False where the arrow keys belong to the page: after a tap on an element that is only a guest. */
  readonly hasArrowKeys: boolean;
  /** Whether the page holds nothing else, so that there is nothing to scroll to. */
  readonly ownsPage: boolean;
  /** Whether it is too narrow for a dial's details. */
  readonly isTiny: boolean;
  /** Whether the page asks for no control at all. */
  readonly isBare: boolean;
  /** Whether what is drawn now goes on paper, so that nothing can be left for a later frame. */
  readonly isPrinting: boolean;
  /** Whether this drawing is a frame of animation, in which only time has moved. */
  readonly inFrame: boolean;
  /** The names of the dials that are lit up, which is no part of any scene. */
  highlighted: readonly string[];
  /** While it is set, a tap on a dial goes to it and not to the scene. */
  marker?: (dial: string) => true;
  /** Draws again, and keeps drawing while anything moves. */
  redraw(): void;
  /** Draws in the next frame. It is for following a pointer, which a draw at each event would hold up. */
  redrawSoon(): void;
  /** The scene has changed: tells the page and says `summary` aloud. */
  changed(summary: string): void;
  /** Says something aloud when the scene has not changed. */
  say(summary: string): void;
  toggleFullScreen(): void;
  /** Shows a message that does not stop play. */
  notify(problem: Problem): void;
}
