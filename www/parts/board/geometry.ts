import { MARGIN, RADIUS } from "../../generated/look.js";

export interface Grid {
  rows: number;
  columns: number;
}

export { MARGIN, RADIUS };

export type Point = [x: number, y: number];

/** The board's width and height in cells, margins included. */
export function extent({ rows, columns }: Grid): Point {
  return [columns + 2 * MARGIN, rows + 2 * MARGIN];
}

export function placeOf({ columns }: Grid, dial: number): [row: number, column: number] {
  return [Math.floor(dial / columns), dial % columns];
}

export function dialAt({ columns }: Grid, [row, column]: readonly [number, number]): number {
  return row * columns + column;
}

export function nameOf(grid: Grid, dial: number): string {
  return placeOf(grid, dial).join(",");
}

export function centreOf(grid: Grid, dial: number): Point {
  const [row, column] = placeOf(grid, dial);
  return [MARGIN + column + 0.5, MARGIN + row + 0.5];
}

/** The point at some distance from another, clockwise from up by quarter turns. */
export function towards([x, y]: Point, direction: number, distance: number): Point {
  const angle = (direction * Math.PI) / 2;
  return [x + Math.sin(angle) * distance, y - Math.cos(angle) * distance];
}
