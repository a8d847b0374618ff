import type { Appearance } from "./appearance.js";
import { centreOf, MARGIN, towards } from "./geometry.js";
import type { Pen } from "./pen.js";

/** Joins each dial of a cycle, and with `tree` every dial, to the one that it points at. */
export function drawLinks(pen: Pen, appearance: Appearance): void {
  const { rows, columns, tree, cycle, turning } = appearance;
  appearance.directions.forEach((direction, dial) => {
    const inCycle = cycle?.includes(dial);
    const inMidTurn = turning?.dial === dial && turning.progress > 0;
    if (!inCycle && (!tree || inMidTurn)) return;
    const centre = centreOf(appearance, dial);
    const [x, y] = towards(centre, direction, 1);
    const leaves = x < MARGIN || y < MARGIN || x > columns + MARGIN || y > rows + MARGIN;
    pen.line(
      centre,
      towards(centre, direction, leaves ? 0.55 : 1),
      inCycle ? pen.palette.cycle : pen.palette.tree,
      0.3,
    );
  });
}

/** A dashed needle where a dial began. */
export function drawGhost(pen: Pen, appearance: Appearance, dial: number): void {
  const direction = appearance.ghost?.[dial];
  if (
    direction === undefined ||
    (direction === appearance.directions[dial] && appearance.turning?.dial !== dial)
  )
    return;
  pen.turned(centreOf(appearance, dial), direction, () => {
    const path = pen.begin(pen.palette.muted, 1);
    path.setLineDash([0.035, 0.035]);
    path.moveTo(0, -0.35);
    path.arc(0, 0, 0.085, 0, Math.PI);
    path.closePath();
    pen.stroke(0.016);
  });
}
