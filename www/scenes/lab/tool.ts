import type { ComponentChildren } from "preact";
import type { Picture } from "../../parts/board/picture.js";
import type { Change } from "../../parts/playback/session.js";
import type { Description } from "../../parts/scene/host.js";
import type { Chain } from "../../wasm/runtime.js";
import type { Lab } from "./state.js";

/** One thing to do in the lab. It keeps its own state, and lasts until the tool or the start changes. */
export interface Tool {
  panel(): ComponentChildren;
  /** Makes the clicks that it demonstrates, and starts a run of them. */
  demonstrate?(): void;
  /** Takes over taps on the board. */
  press?(dial: number): Chain | null;
  changed?(change: Change): void;
  /** Moves time on, and says whether anything is still moving. */
  advance?(seconds: number): boolean;
  decorate?(): Partial<Picture>;
  /** Puts something around the board. */
  stage?(board: ComponentChildren): ComponentChildren;
  /** The attributes that would bring its state back. */
  describe?(): Description;
  /** The visitor has chosen another tool. */
  leave?(): void;
  dispose?(): void;
}

/** Throws if one of its attributes is wrong. */
export type ToolMaker = (lab: Lab, attributes: Description) => Tool;
