import { EXIT_BASE, LINK_WIDTH, MARK_BASE, MARK_HALF, MARK_TIP } from "../../generated/look.js";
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
      towards(centre, direction, leaves ? EXIT_BASE : 1),
      inCycle ? pen.palette.cycle : pen.palette.tree,
      LINK_WIDTH,
    );
  });
}

/** A triangle on each rim, beyond the needle's reach, that points where the dial should end. */
export function drawMarks(pen: Pen, appearance: Appearance): void {
  const { goal, directions, turning } = appearance;
  goal?.forEach((mark, dial) => {
    const isOn = mark === directions[dial] && !(turning?.dial === dial && turning.progress > 0);
    pen.turned(centreOf(appearance, dial), mark, () => {
      const path = pen.begin(isOn ? pen.palette.accent : pen.palette.hot, 1);
      path.moveTo(0, -MARK_TIP);
      path.lineTo(MARK_HALF, -MARK_BASE);
      path.lineTo(-MARK_HALF, -MARK_BASE);
      path.fill();
    });
  });
}
