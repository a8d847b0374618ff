import { centreOf, type Grid, type Point } from "../../../../parts/board/geometry.js";
import { decimal, grouped, valueOfFraction } from "../../../../parts/language/language.js";
import type { Workbench } from "../../../../parts/workbench/tool.js";
import type { Score } from "../../../../wasm/engine.js";
import { textOf } from "./strings.js";

/** In cells. */
export const TAG = { height: 0.27, type: 0.22 };

/** Each dial's worth, on a tag with round ends at its foot. */
export function tagsOf(grid: Grid, { worth }: Score): { at: Point; from: Point; to: Point; text: string }[] {
  return (Array.isArray(worth) ? worth.flat() : []).map((fraction, dial) => {
    const [x, centre] = centreOf(grid, dial);
    const y = centre + 0.38;
    return { at: [x, y], from: [x - 0.14, y], to: [x + 0.14, y], text: decimal(valueOfFraction(fraction)) };
  });
}

/** The terms of the score formula. */
export function sumOf(
  bench: Workbench,
  score: Score,
): { value: string; meaning: string; isGood?: boolean }[] {
  const text = textOf(bench);
  const bonus = valueOfFraction(score.end.sum) - valueOfFraction(score.start.sum);
  return [
    { value: decimal(valueOfFraction(score.clicks.sum)), meaning: text.worthOfClicks },
    { value: `${bonus < 0 ? "−" : "+"} ${decimal(Math.abs(bonus))}`, meaning: text.bonus },
    { value: `= ${grouped(score.turns)}`, meaning: text.turns(score.turns), isGood: true },
  ];
}
