import type { Session } from "../../parts/playback/session.js";
import { plainWord, readCount } from "../../parts/scene/attributes.js";
import type { Game, Inverse } from "../../wasm/engine.js";

export const RUNS = ["clicks", "identity", "inverse"] as const;

/** The stretch of the game that the playback controls work on: from some click to the end. */
export interface Run {
  kind: (typeof RUNS)[number];
  /** The clicks, turns and degrees before it. */
  clicks: number;
  turn: number;
  degrees: number;
  /** Its clicks on each dial. */
  counts: number[];
  /** Where the dials are meant to end. */
  marks?: number[];
}

export function runFrom({ game }: Session, kind: Run["kind"], clicks: number): Run {
  const turn = game.turnsAfter(clicks);
  const { pending, directions, degrees } = game.frame(turn);
  const marks = kind === "inverse" ? game.frame(0).directions : kind === "identity" ? directions : undefined;
  return { kind, clicks, turn, degrees, counts: pending, marks };
}

/** The `turn` attribute: where playback is paused, counted from the run's start, or `end`. */
export function describeTurn({ player }: Session, run: Run): number | "end" | undefined {
  return player.paused ? player.stop - run.turn || undefined : "end";
}

export function readTurn({ player: { end } }: Session, run: Run, turn = "0"): number {
  return plainWord(turn) === "end" ? end : run.turn + readCount("turn", turn, end - run.turn);
}

/** Someone stopped it there on purpose, so nothing plays on by itself. */
export function isPausedMidway({ session: { player }, run }: { session: Session; run?: Run }): boolean {
  return run !== undefined && player.paused && player.stop > run.turn;
}

const inverses = new WeakMap<object, Inverse>();

/** It is asked for in every frame, and changes only with the totals. */
export function inverseIn({ totals, game }: Session<Game>): Inverse {
  const inverse = inverses.get(totals) ?? game.inverse();
  inverses.set(totals, inverse);
  return inverse;
}
