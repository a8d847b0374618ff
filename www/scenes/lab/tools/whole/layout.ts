import type { Grid, Point } from "../../../../parts/board/geometry.js";
import type { WholeGroup } from "../../../../wasm/engine.js";

const MOST_IN_A_RING = 20;
/** More boards than this are too small to read, so one coset is magnified. */
const MOST_READABLE = 64;
/** The room that a board takes beyond its dials. */
export const PADDING = 0.7;
/** The turn between two cosets' hues, which keeps neighbours in the list apart. */
const HUE_STEP = 137.5;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** All in units of one dial. An `index` is a place in the group's `elements`. */
export interface WholeLayout {
  width: number;
  height: number;
  isRing: boolean;
  /** The boards that are drawn with their dials. */
  boards: { index: number; centre: Point }[];
  /** Where those are only one coset: a plain tile for every board, and that coset's frame in each place. */
  overview?: { tiles: (Box & { index: number })[]; from: Box; to: Box };
}

/** Cosets differ in hue, at one saturation and lightness that suit both papers. */
export function colourOf(coset: number): `#${string}` {
  const channel = (offset: number): string => {
    const twelfths = (offset + (168 + coset * HUE_STEP) / 30) % 12;
    return Math.round(143 - 47 * Math.max(-1, Math.min(twelfths - 3, 9 - twelfths, 1))).toString(16);
  };
  return `#${[0, 8, 4].map(channel).join("")}`;
}

/** The subgroup's own strides round a ring are the boldest. */
export const strideWidth = (coset: number): number => (coset === 0 ? 0.16 : 0.05);

/** The fewest columns that make full rows of these, in a block at least as wide as high. */
function columnsFor(count: number, [width, height]: Point): number {
  const columns = Array.from({ length: count }, (_, index) => index + 1).find(
    (each) => count % each === 0 && each * width >= (count * height) / each,
  );
  return columns ?? count;
}

function ring(indices: number[], [width]: Point): WholeLayout {
  const radius = Math.max(2, (indices.length * width) / 5.4);
  const side = 2 * radius + width;
  const boards = indices.map((index) => {
    const angle = (2 * Math.PI * index) / indices.length;
    const centre: Point = [side / 2 + radius * Math.sin(angle), side / 2 - radius * Math.cos(angle)];
    return { index, centre };
  });
  return { width: side, height: side, isRing: true, boards };
}

function rowsOf(indices: number[], [width, height]: Point, across: number, [x, y]: Point): WholeLayout {
  const boards = indices.map((index, place) => {
    const centre: Point = [
      x + ((place % across) + 0.5) * width,
      y + (Math.floor(place / across) + 0.5) * height,
    ];
    return { index, centre };
  });
  return {
    width: across * width,
    height: Math.ceil(indices.length / across) * height,
    isRing: false,
    boards,
  };
}

/** Every coset as a block of tiles, all of one shape, over the chosen one's boards in the same order. */
function magnify({ elements, cosets, subgroupOrder }: WholeGroup, size: Point, chosen: number): WholeLayout {
  const across = Math.min(
    subgroupOrder,
    Math.round(Math.sqrt((1.5 * subgroupOrder * size[1]) / size[0])) || 1,
  );
  const down = Math.ceil(subgroupOrder / across);
  const width = Math.max(across * size[0], 12);
  const gap = 0.8;
  const blocks = Math.min(cosets, Math.ceil(Math.sqrt((2.6 * cosets * (down + gap)) / (across + gap))));
  const tile = width / (blocks * (across + gap) - gap);
  const blockOf = (coset: number): Box => ({
    x: (coset % blocks) * (across + gap) * tile,
    y: Math.floor(coset / blocks) * (down + gap) * tile,
    width: across * tile,
    height: down * tile,
  });
  const members = Array.from({ length: cosets }, (_, coset) =>
    [...elements.keys()].filter((index) => elements[index]?.coset === coset),
  );
  const tiles = members.flatMap((indices, coset) => {
    const { x, y } = blockOf(coset);
    return indices.map((index, place) => ({
      index,
      x: x + ((place % across) + 0.06) * tile,
      y: y + (Math.floor(place / across) + 0.06) * tile,
      width: 0.88 * tile,
      height: 0.88 * tile,
    }));
  });
  const corner: Point = [(width - across * size[0]) / 2, blockOf(cosets - 1).y + down * tile + 0.8];
  const large = rowsOf(members[chosen] ?? [], size, across, corner);
  const to = { x: corner[0], y: corner[1], width: large.width, height: large.height };
  return { ...large, width, height: to.y + to.height, overview: { tiles, from: blockOf(chosen), to } };
}

/** Where each board of a small group goes, while the dials stand as `here`. */
export function layWhole({ rows, columns }: Grid, group: WholeGroup, here: string): WholeLayout {
  const { elements, cosets } = group;
  const size: Point = [columns + PADDING, rows + PADDING];
  const all = [...elements.keys()];
  if (all.length <= MOST_IN_A_RING) return ring(all, size);
  if (all.length <= MOST_READABLE || cosets === 1)
    return rowsOf(all, size, columnsFor(all.length, size), [0, 0]);
  return magnify(group, size, elements.find(({ board }) => board === here)?.coset ?? 0);
}
