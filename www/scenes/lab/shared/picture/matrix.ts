import { type Colour, type Point, type Shape, shape } from "../../../../parts/picture/parts.js";
import { withMinus } from "../entries.js";

/** A square of a Laplacian, with its text if there is room. */
export function entry(value: number, at: Point, side: number, text?: string): Shape[] {
  const [ground, ink]: [Colour, Colour] =
    value > 0 ? ["accent", "paper"] : value < 0 ? ["cycle", "ink"] : ["card", "muted"];
  const tile = shape({ tile: { at, size: [0.94 * side, 0.94 * side], radius: 0.14 * side } }, ground);
  if (!text) return [tile];
  return [tile, shape({ text: { at, size: side * (text.length > 2 ? 0.36 : 0.62), text } }, ink)];
}

/** A reduced Laplacian in units of one entry, ruled into a block for each row of dials. */
export function matrixShapes(
  matrix: number[][],
  block: number,
  isWritten: boolean,
  picked?: number,
): Shape[] {
  const side = matrix.length;
  const band = (y: number, height: number) => ({
    tile: { at: [side / 2, y + height / 2], size: [side, height], radius: 0 } as const,
  });
  const rule = (...points: Point[]): Shape => shape({ line: { points, width: side / 400 } }, "line");
  const shapes = [shape(band(0, side), "card")];
  for (let at = block; at < side; at += block)
    shapes.push(rule([0, at], [side, at]), rule([at, 0], [at, side]));
  if (picked !== undefined) shapes.push(shape(band(picked, 1), "gold", 0.5));
  for (const [row, values] of matrix.entries())
    for (const [column, value] of values.entries())
      if (value !== 0)
        shapes.push(...entry(value, [column + 0.5, row + 0.5], 1, isWritten ? withMinus(value) : undefined));
  return shapes;
}
