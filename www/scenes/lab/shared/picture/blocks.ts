// A tool's picture is set from blocks whose sizes do not depend on what they say, so a film's frames all agree.
import { extent, type Grid } from "../../../../parts/board/geometry.js";
import { drawing, type Picture, type Point, type Shape } from "../../../../parts/picture/parts.js";

/** A picture, as large as fits in `size`. A whole exhibit is about ten units wide. */
export interface Block {
  size: Point;
  picture: Picture;
}

type Given = Block | false | undefined;

const GAP = 0.25;
const EDGE = 0.2;
/** The proportions that arrangements are judged by, and the widest that is left unpadded. */
const USUAL_ASPECT = 1.45;
const WIDEST_ASPECT = 2;

const present = (blocks: Given[]): Block[] =>
  blocks.filter((block) => block !== false && block !== undefined);

export function drawn(size: Point, shapes: Shape[], insets: (Block & { at: Point })[] = []): Block {
  return { size, picture: drawing(size, shapes, insets) };
}

/** With the area of a square of this side, unless that would make it very long. */
export function scaled({ size: [width, height], picture }: Block, side: number): Block {
  const scale = side / Math.max(Math.sqrt(width * height), Math.max(width, height) / 2);
  return { size: [width * scale, height * scale], picture };
}

/** A board, or a table of its shape. */
export const shaped = (grid: Grid, picture: Picture, side: number): Block =>
  scaled({ size: extent(grid), picture }, side);

/** `turned` takes a point to (along, aside), and back. */
function inLine(blocks: Block[], turned: (point: Point) => Point, gap = GAP): Block {
  const breadth = Math.max(0, ...blocks.map(({ size }) => turned(size)[1]));
  let reached = -gap;
  const insets = blocks.map((block) => {
    const [length] = turned(block.size);
    reached += gap + length;
    return { ...block, at: turned([reached - length / 2, breadth / 2]) };
  });
  return drawn(turned([Math.max(0, reached), breadth]), [], insets);
}

export const across = (...blocks: Given[]): Block => inLine(present(blocks), (point) => point);

export const down = (...blocks: Given[]): Block => inLine(present(blocks), ([x, y]) => [y, x]);

/** With no gap, for words and what they are about. */
export const stacked = (...blocks: Given[]): Block => inLine(present(blocks), ([x, y]) => [y, x], 0);

/** The arrangement that comes out largest on a slide. */
export function best(...arrangements: Block[]): Block {
  const room = ({ size: [width, height] }: Block): number => Math.max(width / USUAL_ASPECT, height);
  return arrangements.reduce((one, other) => (room(other) < room(one) - 1e-9 ? other : one));
}

export function inRowsOf(count: number, blocks: Block[]): Block {
  const rows = Array.from({ length: Math.ceil(blocks.length / count) }, (_, row) =>
    across(...blocks.slice(row * count, (row + 1) * count)),
  );
  return down(...rows);
}

/** The main thing, with alike ones in rows beside it or under it. */
export function withRows(main: Block, alike: Block[]): Picture {
  const grids = alike.map((_, index) => inRowsOf(index + 1, alike));
  return sheet(
    grids.length > 0 ? best(...grids.flatMap((grid) => [across(main, grid), down(main, grid)])) : main,
  );
}

/** On a sheet that is between once and twice as wide as high. */
export function sheet(block: Block): Picture {
  const [width, height] = [block.size[0] + 2 * EDGE, block.size[1] + 2 * EDGE];
  const size: Point = [Math.max(width, height), Math.max(height, width / WIDEST_ASPECT)];
  return drawing(size, [], [{ ...block, at: [size[0] / 2, size[1] / 2] }]);
}

/** The main thing, with the others beside it or under it. */
export function exhibit(main: Block, ...others: Given[]): Picture {
  const aside = present(others);
  const [first, ...rest] = aside;
  const arrangements = [across(main, down(...aside)), down(main, across(...aside))];
  if (rest.length > 0)
    arrangements.push(
      down(across(main, first), across(...rest)),
      down(main, across(first, down(...rest))),
      across(main, first, down(...rest)),
    );
  return sheet(best(...arrangements));
}
