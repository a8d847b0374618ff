import { type Description, described } from "../../parts/storage/description.js";

/** What has gone into a date's game. It is kept beside the game, where neither undo nor a restart takes it back. */
export interface Tally {
  moves: number;
  hinted: boolean;
  /** Whether a move was made or a hint asked for on the date itself. */
  begun: boolean;
}

export function readTally({ moves, hinted, begun }: Description = {}): Tally {
  const count = /^\d{1,9}$/.test(moves ?? "") ? Number(moves) : 0;
  return { moves: count, hinted: hinted !== undefined, begun: begun !== undefined };
}

/** A tally only ever grows. */
export function raised(kept: Description | undefined, to: Partial<Tally>): Description {
  const { moves, hinted, begun } = readTally(kept);
  return described({
    moves: Math.max(moves, to.moves ?? 0),
    hinted: (hinted || to.hinted) && "true",
    begun: (begun || to.begun) && "true",
  });
}
