import type { Player } from "../playback/player.js";
import type { Session } from "../playback/session.js";
import { plainWord, readCount } from "../scene/attributes.js";

export const PLAYED = ["clicks", "identity", "inverse"] as const;

export type Played = (typeof PLAYED)[number];

/** The stretch of the game that the playback controls work on: from some click to the end. */
export interface Demonstration {
  kind: Played;
  /** The clicks and turns before it. */
  clicks: number;
  turn: number;
  /** The board that it starts from. */
  board: string;
  /** Its clicks on each dial. */
  counts: number[];
  /** Where the dials are meant to end. */
  marks?: number[];
  /** The odometer before it, where it takes every dial round exactly once. Only the rim identity does. */
  ringsFrom?: number[];
}

export function demonstrationFrom({ game, totals }: Session, kind: Played, clicks: number): Demonstration {
  const turn = game.turnsAfter(clicks);
  const { pending, directions, board, odometer } = game.frame(turn);
  const marks = kind === "inverse" ? game.frame(0).directions : kind === "identity" ? directions : undefined;
  const goesRoundOnce =
    kind === "identity" &&
    game.frame(totals.turns).odometer.every((turns, dial) => turns - 4 === odometer[dial]);
  const ringsFrom = goesRoundOnce ? odometer : undefined;
  return { kind, clicks, turn, board, counts: pending, marks, ringsFrom };
}

/** Where playback stands. */
interface Playing {
  readonly player: Readonly<Pick<Player, "frame" | "position" | "caughtUp">>;
}

/** Under the rim identity, each dial's turns since it began: from 0 to 4, with a fraction in mid-turn. */
export function ringsOf({ player }: Playing, { ringsFrom }: Demonstration): number[] | undefined {
  const { odometer, next, turn } = player.frame;
  return ringsFrom?.map(
    (before, dial) => (odometer[dial] ?? 0) - before + (dial === next ? player.position - turn : 0),
  );
}

/** Once an identity or an inverse has ended, the dials that have not come back. */
export function strayDials({ player }: Playing, { marks }: Demonstration): number[] | undefined {
  if (!marks || !player.caughtUp) return undefined;
  return [...marks.keys()].filter((dial) => marks[dial] !== player.frame.directions[dial]);
}

/** The `turn` attribute: where playback is paused, counted from the demonstration's start, or `end`. */
export function describeTurn({ player }: Session, { turn }: Demonstration): number | "end" | undefined {
  return player.paused ? player.stop - turn || undefined : "end";
}

export function readTurn({ player: { end } }: Session, { turn }: Demonstration, written: string): number {
  return plainWord(written) === "end" ? end : turn + readCount("turn", written, end - turn);
}
