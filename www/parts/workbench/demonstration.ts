import type { Session } from "../playback/session.js";
import { plainWord, readCount } from "../scene/attributes.js";

export const PLAYED = ["clicks", "identity", "inverse"] as const;

export type Played = (typeof PLAYED)[number];

/** The stretch of the game that the playback controls work on: from some click to the end. */
export interface Demonstration {
  kind: Played;
  /** The clicks, turns and degrees before it. */
  clicks: number;
  turn: number;
  degrees: number;
  /** Its clicks on each dial. */
  counts: number[];
  /** Where the dials are meant to end. */
  marks?: number[];
}

export function demonstrationFrom({ game }: Session, kind: Played, clicks: number): Demonstration {
  const turn = game.turnsAfter(clicks);
  const { pending, directions, degrees } = game.frame(turn);
  const marks = kind === "inverse" ? game.frame(0).directions : kind === "identity" ? directions : undefined;
  return { kind, clicks, turn, degrees, counts: pending, marks };
}

/** The `turn` attribute: where playback is paused, counted from the demonstration's start, or `end`. */
export function describeTurn({ player }: Session, { turn }: Demonstration): number | "end" | undefined {
  return player.paused ? player.stop - turn || undefined : "end";
}

export function readTurn({ player: { end } }: Session, { turn }: Demonstration, written: string): number {
  return plainWord(written) === "end" ? end : turn + readCount("turn", written, end - turn);
}
