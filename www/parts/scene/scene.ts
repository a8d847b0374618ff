import type { VNode } from "preact";
import type { Chain } from "../../wasm/runtime.js";
import type { Session } from "../playback/session.js";
import type { Description } from "./host.js";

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
