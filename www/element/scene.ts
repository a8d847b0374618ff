import type { VNode } from "preact";
import type { Chain } from "../engine/runtime.js";
import type { Session } from "../playback/session.js";
import type { Sound } from "../playback/sound.js";
import type { Language, Translated } from "../text/language.js";
import type { Control } from "./attributes.js";

/** A scene as text: the same names serve as attributes, in links and in lessons. */
export type Description = Record<string, string>;

/** What the element offers the scene inside it. */
export interface Host {
  readonly language: Language;
  readonly speed: number;
  readonly reducedMotion: boolean;
  readonly sound: Sound;
  /** The address of a Ten Steps site that can open links, if there is one. */
  readonly site: string | undefined;
  shows(control: Control): boolean;
  /** False where the arrow keys belong to the page: after a tap on an element that is only a guest. */
  readonly hasArrowKeys: boolean;
  /** Whether the page holds nothing else, so that there is nothing to scroll to. */
  readonly ownsPage: boolean;
  /** Draws again, and keeps drawing while anything moves. */
  redraw(): void;
  /** The game has changed: saves it, tells the page and says `summary` aloud. */
  changed(summary: string): void;
  /** Says something aloud when the game has not changed. */
  say(summary: string): void;
  toggleFullScreen(): void;
  /** Whether the page lets it keep things in the browser. */
  readonly saves: boolean;
  /** Shows a message that does not stop play. */
  notify(message: Translated): void;
  addStyles(source: string): void;
}

/** One mode of the element: state without any DOM, and a view of it. */
export interface Scene {
  /** Its game, if it shows a board of dials. */
  readonly session?: Session;
  /** What a tap on a dial does. */
  press?(dial: number): Chain | null;
  /** For a scene without a board. */
  undo?(): boolean;
  redo?(): boolean;
  restart(): void;
  /** Starts playing the clicks that it was given. */
  autoplay(): void;
  /** Moves time on, and says whether anything is still moving. */
  advance(seconds: number): boolean;
  view(): VNode;
  /** What it puts in the top bar in place of the title. */
  bar?(): VNode;
  /** Says whether it used a key. `controlHasKeys` is set while someone works a control by keyboard. */
  key?(event: KeyboardEvent, controlHasKeys: boolean): boolean;
  describe(): Description;
  /** The scene that it wraps, if any. */
  readonly inner?: Scene;
  /** Shows the end of what it is playing at once. */
  finish?(): void;
  /** Stops any work in the background, because it has left the page. */
  rest?(): void;
  dispose(): void;
}
