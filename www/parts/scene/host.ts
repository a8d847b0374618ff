import type { Problem } from "../../wasm/problem.js";
import type { BoardHost } from "../board/host.js";
import type { PlaybackHost } from "../playback/host.js";
import type { Control } from "./controls.js";

/** What the element offers the scene inside it. */
export interface Host extends BoardHost, PlaybackHost {
  readonly theme: "light" | "dark";
  /** The address of a Ten Steps site that can open links, if there is one. */
  readonly site: string | undefined;
  shows(control: Control): boolean;
  /** Whether the page holds nothing else, so that there is nothing to scroll to. */
  readonly ownsPage: boolean;
  /** Whether it is too narrow for a dial's details. */
  readonly isTiny: boolean;
  /** Whether the page asks for no control at all. */
  readonly isBare: boolean;
  /** Whether what is drawn now goes on paper, so that nothing can be left for a later frame. */
  readonly isPrinting: boolean;
  /** Draws in the next frame. It is for following a pointer, which a draw at each event would hold up. */
  redrawSoon(): void;
  /** The scene has changed: tells the page and says `summary` aloud. */
  changed(summary: string): void;
  /** Says something aloud when the scene has not changed. */
  say(summary: string): void;
  toggleFullScreen(): void;
  /** Opens the sheet that shares or embeds the scene. */
  share(): void;
  /** Shows a message that does not stop play. */
  notify(problem: Problem): void;
}
