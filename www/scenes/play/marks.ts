// What a game draws over its board: the chain that a click would make, and a click on its way elsewhere.
import { drawBadge, drawExit } from "../../parts/board/draw.js";
import { centreOf, type Grid, type Point, RADIUS, towards } from "../../parts/board/geometry.js";
import type { Pen } from "../../parts/board/pen.js";
import type { TrailStep } from "../../wasm/engine.js";

/** Each link keeps to its right, so that a way there and a way back are both seen. */
export function drawChain(pen: Pen, grid: Grid, trail: readonly TrailStep[]): void {
  const { hot } = pen.palette;
  for (const { dial, direction, leaves } of trail) {
    const centre = centreOf(grid, dial);
    pen.ring(centre, RADIUS, hot, 0.025, 0.6);
    if (leaves) drawExit(pen, centre, direction, 0.9);
    pen.turned(centre, direction, () => {
      if (leaves) return pen.line([0, -0.42], [0, -0.55], hot, 0.06);
      const path = pen.begin(hot, 0.9);
      path.moveTo(0.09, -0.3);
      path.lineTo(0.09, -0.66);
      path.moveTo(0.02, -0.57);
      path.lineTo(0.09, -0.67);
      path.lineTo(0.16, -0.57);
      pen.stroke(0.045);
    });
  }
}

/** A dashed arc from where a click lies to where it would. */
export function drawMove(pen: Pen, grid: Grid, from: number, to: number, count?: number): void {
  const corner = (dial: number): Point => towards(centreOf(grid, dial), 0.5, 0.45);
  const [[x, y], [toX, toY]] = [corner(from), corner(to)];
  const path = pen.begin(pen.palette.hot, 1);
  path.setLineDash([0.06, 0.08]);
  path.moveTo(x, y);
  path.quadraticCurveTo((x + toX) / 2 + (toY - y) / 5, (y + toY) / 2 - Math.abs(toX - x) / 5, toX, toY);
  pen.stroke(0.04);
  path.setLineDash([]);
  if (!count) return;
  pen.ring([x, y], 0.12, pen.palette.hot, 0.035);
  drawBadge(pen, centreOf(grid, to), count, pen.palette.hot);
}
