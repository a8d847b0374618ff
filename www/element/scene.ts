import type { VNode } from "preact";
import type { Chain } from "../engine/core.js";
import type { Session } from "../playback/session.js";
import type { Sound } from "../playback/sound.js";
import type { Language } from "../text/language.js";

/** A scene as text: the same names serve as attributes and in links. */
export type Description = Record<string, string>;

/** What the element offers the scene inside it. */
export interface Host {
  readonly language: Language;
  readonly speed: number;
  readonly reducedMotion: boolean;
  readonly sound: Sound;
  /** Draws again, and keeps drawing while anything moves. */
  redraw(): void;
  /** The game has changed: saves it, tells the page and says `summary` aloud. */
  changed(summary: string): void;
  /** Says something aloud when the game has not changed. */
  say(summary: string): void;
}

/** One mode of the element: state without any DOM, and a view of it. */
export interface Scene {
  readonly session: Session;
  /** What a tap on a dial does. */
  press(dial: number): Chain | null;
  /** Moves time on, and says whether anything is still moving. */
  advance(seconds: number): boolean;
  view(): VNode;
  describe(): Description;
  dispose(): void;
}
