// What a level draws on its board: the count behind a hint.

import { centreOf, dialAt, type Grid, type Point, towards } from "../../parts/board/geometry.js";
import type { Pen } from "../../parts/board/pen.js";
import type { Clue } from "../../wasm/engine.js";

/** The turns that a dial and those that send to it must make, and each chain that comes in. */
export function drawClue(pen: Pen, grid: Grid, { dial, turns, incoming }: Clue): void {
  const { ink, paper, hot } = pen.palette;
  const at = dialAt(grid, dial);
  const centre = centreOf(grid, at);
  const label = (point: Point, words: string, colour: string): void => {
    const [left, right] = [towards(point, 3, words.length / 25), towards(point, 1, words.length / 25)];
    pen.line(left, right, paper, 0.31);
    pen.line(left, right, colour, 0.27);
    pen.text(point, words, 0.19, paper);
  };
  incoming.forEach((chains, side) => {
    if (chains === 0) return;
    pen.turned(centre, side, () => {
      const path = pen.begin(hot, 1);
      path.moveTo(-0.2, -0.5);
      path.lineTo(0, -0.28);
      path.lineTo(0.2, -0.5);
      path.fill();
    });
    const point = towards(centre, side, 0.58);
    pen.disc(point, 0.15, hot);
    pen.text(point, String(chains), 0.2, paper);
  });
  turns.forEach((count, each) => {
    const [x, y] = centreOf(grid, each);
    const isNear = Math.hypot(x - centre[0], y - centre[1]) < 1.1;
    if (isNear) label([x - 0.28, y + 0.33], `${count}↻`, each === at ? ink : pen.palette.muted);
  });
}
