import type { TrailStep } from "../../wasm/engine.js";
import type { Grid } from "./geometry.js";
import type { Pen } from "./pen.js";

/** A chip on its way off the board. */
export interface Spark {
  dial: number;
  direction: number;
  /** From 0 as it leaves to 1 when it is gone. */
  progress: number;
}

/** Everything that one drawing of a board shows. Lists hold one entry a dial, row by row. */
export interface Appearance extends Grid {
  directions: readonly number[];
  /** The dial in mid-turn, and how far it is through its quarter. */
  turning?: { dial: number; progress: number };
  trail?: { steps: readonly TrailStep[]; strength: number };
  sparks?: readonly Spark[];
  /** The needles before an undo. They fade out, since a dial never turns backwards. */
  fading?: { directions: readonly number[]; strength: number };
  badges?: readonly number[];
  /** Dials whose badges are in the hot colour. */
  marked?: readonly number[];
  /** Dials that a presenter or a phrase points at. */
  lit?: readonly number[];
  /** The dial under the finger. */
  aimed?: number;
  /** Where each dial should end, which is marked on its rim. */
  goal?: readonly number[];
  /** Whether to join each dial to the one that it points at. */
  tree?: boolean;
  /** Dials whose arrows form cycles. */
  cycle?: readonly number[];
  dimmed?: readonly number[];
  /** Dials with a ring around them. */
  ringed?: readonly number[];
  /** How far the wave that greets a win has come, from 0 to 1. */
  celebration?: number;
  /** A scene's own drawing, under the needles and over everything. */
  under?(pen: Pen): void;
  over?(pen: Pen): void;
}
