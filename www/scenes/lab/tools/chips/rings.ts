import { drawBadge } from "../../../../parts/board/draw.js";
import { centreOf, type Grid, type Point, towards } from "../../../../parts/board/geometry.js";
import type { Pen } from "../../../../parts/board/pen.js";
import type { ChipsInFlight } from "../../../../wasm/engine.js";

/** More notches or chips than this are not drawn one by one. */
const MOST_NOTCHES = 24;
const MOST_CHIPS = 5;
/** In quarter turns, at each end of a notch. */
const NOTCH_GAP = 0.045;

export const RING = 0.45;
export const RING_WIDTH = 0.065;
export const CHIP = 0.095;
export const CHIP_RIM = 0.115;

/** A part of a dial's ring, in quarter turns from up. */
interface Arc {
  dial: number;
  from: number;
  to: number;
  isFilled: boolean;
}

/** The rings, the chips that are drawn one by one, and for each dial the count of those that are not. */
export function layChips(
  grid: Grid,
  { waiting, turned, odometer }: ChipsInFlight,
): { arcs: Arc[]; discs: Point[]; badges: number[] } {
  const arcs = odometer.flatMap((notches, dial) => {
    const made = turned[dial] ?? 0;
    const arc = (from: number, to: number, isFilled: boolean, gap = 0): Arc => ({
      dial,
      from: (4 * from) / notches + gap,
      to: (4 * to) / notches - gap,
      isFilled,
    });
    if (notches > MOST_NOTCHES) return [arc(0, notches, false), arc(0, made, true)];
    return Array.from({ length: notches }, (_, notch) => arc(notch, notch + 1, notch < made, NOTCH_GAP));
  });
  const discs = waiting.flatMap((chips, dial) =>
    Array.from({ length: chips > MOST_CHIPS ? 0 : chips }, (_, chip) =>
      towards(centreOf(grid, dial), 2.5 + chip * 0.5, 0.27),
    ),
  );
  return { arcs, discs, badges: waiting.map((chips) => (chips > MOST_CHIPS ? chips : 0)) };
}

export function drawChips(pen: Pen, grid: Grid, chips: ChipsInFlight): void {
  const { accent, line, hot, paper } = pen.palette;
  const { arcs, discs, badges } = layChips(grid, chips);
  const angle = (quarters: number): number => ((quarters - 1) * Math.PI) / 2;
  pen.context.lineCap = "butt";
  for (const { dial, from, to, isFilled } of arcs) {
    pen.begin(isFilled ? accent : line, 1).arc(...centreOf(grid, dial), RING, angle(from), angle(to));
    pen.stroke(RING_WIDTH);
  }
  pen.context.lineCap = "round";
  for (const at of discs) {
    pen.disc(at, CHIP_RIM, paper);
    pen.disc(at, CHIP, hot);
  }
  for (const [dial, count] of badges.entries())
    if (count > 0) drawBadge(pen, centreOf(grid, dial), count, hot);
}
