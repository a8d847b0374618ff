import { drawBadge } from "../../../../parts/board/draw.js";
import { centreOf, type Grid, towards } from "../../../../parts/board/geometry.js";
import type { Pen } from "../../../../parts/board/pen.js";
import type { ChipsInFlight } from "../../../../wasm/engine.js";

/** More notches or chips than this are not drawn one by one. */
const MOST_NOTCHES = 24;
const MOST_CHIPS = 5;

export function drawChips(pen: Pen, grid: Grid, { waiting, turned, odometer }: ChipsInFlight): void {
  const { accent, line, hot, paper } = pen.palette;
  pen.context.lineCap = "butt";
  for (const [dial, notches] of odometer.entries()) {
    const centre = centreOf(grid, dial);
    const arc = (from: number, to: number, colour: string, gap = 0): void => {
      const angle = (notch: number): number => 2 * Math.PI * (notch / notches - 0.25);
      pen.begin(colour, 1).arc(...centre, 0.45, angle(from) + gap, angle(to) - gap);
      pen.stroke(0.065);
    };
    const [made = 0, chips = 0] = [turned[dial], waiting[dial]];
    if (notches > MOST_NOTCHES) {
      arc(0, notches, line);
      arc(0, made, accent);
    } else
      for (let notch = 0; notch < notches; notch++) arc(notch, notch + 1, notch < made ? accent : line, 0.07);
    for (let chip = 0; chip < (chips > MOST_CHIPS ? 0 : chips); chip++) {
      const at = towards(centre, 2.5 + chip * 0.5, 0.27);
      pen.disc(at, 0.115, paper);
      pen.disc(at, 0.095, hot);
    }
  }
  pen.context.lineCap = "round";
  for (const [dial, chips] of waiting.entries())
    if (chips > MOST_CHIPS) drawBadge(pen, centreOf(grid, dial), chips, hot);
}
