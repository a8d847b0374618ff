import table from "../../../crates/engine/data/best.txt";
import type { Answer } from "../../wasm/problem.js";
import { runOnce } from "../../wasm/runner.js";

/** The longest game that the solver takes. */
export const MOST_STEPS = 1000;

const ALL_UP = "UUUUU/UUUUU/UUUUU/UUUUU/UUUUU";

/** Tells of a best play, at once if it is among the first lines of the engine's table. Returns what cancels a search. */
export function findBest(
  start: string,
  steps: number,
  done: (answer: Answer<{ clicks: string; proven: boolean }>) => void,
): (() => void) | undefined {
  const plays = start === ALL_UP && table.split("\n")[steps]?.split("proven ")[1]?.split(" | ");
  if (plays) {
    // Of those that tie, the one that spreads widest makes the best picture.
    done({
      value: {
        clicks: plays.reduce((one, other) => (other.length > one.length ? other : one)),
        proven: true,
      },
    });
    return undefined;
  }
  return runOnce(
    "advise",
    { start, steps, best: true },
    {
      done: ({ value, error }) =>
        done({ error, value: value && { clicks: value.hint.solution.join(" "), proven: value.proven } }),
    },
  );
}
