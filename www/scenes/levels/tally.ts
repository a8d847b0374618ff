import { type Description, described } from "../../parts/storage/description.js";

/** What has gone into a level's game. It is kept beside the game, where neither undo nor a restart takes it back. */
export interface Tally {
  moves: number;
  hinted: boolean;
  /** Whether a move has been gone back on. */
  wasted: boolean;
  /** Whether a move was made or a hint asked for on the level's own date, if it has one. */
  begun: boolean;
}

const FLAGS = ["hinted", "wasted", "begun"] as const;

export function readTally({ moves = "", ...flags }: Description = {}): Tally {
  const [hinted = false, wasted = false, begun = false] = FLAGS.map((name) => flags[name] !== undefined);
  return { moves: /^\d{1,9}$/.test(moves) ? Number(moves) : 0, hinted, wasted, begun };
}

/** A tally only ever grows. */
export function raised(kept: Description | undefined, to: Partial<Tally>): Description {
  const before = readTally(kept);
  return described({
    moves: Math.max(before.moves, to.moves ?? 0),
    ...Object.fromEntries(FLAGS.map((name) => [name, (before[name] || to[name]) && "true"])),
  });
}
