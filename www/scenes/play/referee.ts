import type { VNode } from "preact";
import type { Hint } from "../../wasm/runtime.js";
import type { Play } from "./state.js";

/** What a level changes in a game. */
export interface Referee {
  /** In place of the score. */
  score(play: Play): VNode;
  /** The line under the board, where no hint is showing. */
  note(play: Play, settled: boolean): [lead: string, rest: string];
  /** What follows that line once the last chain has settled. */
  offer(play: Play): VNode | undefined;
  /** Whether the board on screen has earned every star. */
  won(play: Play): boolean;
  /** A hint that needs no search. */
  hint?(play: Play): Hint;
  /** Hears of each change. */
  judge(play: Play): void;
}
