// Each date has two puzzles, with a result for each.
import type { Records } from "../levels/index.js";

export const PUZZLES = ["riddle", "score"] as const;

export type Puzzle = (typeof PUZZLES)[number];

/** The name of its `Level`, under which its game and its result are kept. */
export function nameOf(date: string, puzzle: Puzzle): string {
  return puzzle === "riddle" ? `${date}/riddle` : date;
}

/** Those of a date that have a result. */
export function finishedOn(date: string, { progress }: Records): Puzzle[] {
  return PUZZLES.filter((puzzle) => progress.clicks(nameOf(date, puzzle)) !== undefined);
}
