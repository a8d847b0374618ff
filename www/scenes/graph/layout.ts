import type { NetworkGraph } from "../../wasm/engine.js";

/** From 0 to 100 across the stage and down it. */
export type Point = [x: number, y: number];

const MARGIN = 13;
const ROUNDS = 60;
/** Edges to a sink with more neighbours than this would cross everything, so it is set apart from the rest. */
const BUSY_SINK = 5;

export function hasBusySink({ names, hasSink, edges }: NetworkGraph): boolean {
  return hasSink && edges.filter(([, to]) => to === names.length - 1).length > BUSY_SINK;
}

/** Places the vertices so that distances on the stage are close to those in the graph. */
export function layOut(graph: NetworkGraph): Point[] {
  const apart = hasBusySink(graph);
  const count = graph.names.length - Number(apart);
  const hops = hopCounts(count, graph.edges);
  const points = hops.map((_, index): Point => {
    const angle = Math.PI * (1.25 + (2 * index) / count);
    return [Math.cos(angle), Math.sin(angle)];
  });
  // Stress majorisation: each vertex moves to where the others, the near ones most, would have it.
  for (let round = 0; round < ROUNDS * (count < 60 ? 4 : 1) && count > 1; round++) {
    for (const [index, point] of points.entries()) relax(point, points, hops[index] ?? []);
  }
  const placed = fit(levelled(points), apart ? 20 : MARGIN);
  return apart ? [...placed, [67, 93]] : placed;
}

function relax(point: Point, points: Point[], hops: number[]): void {
  let x = 0;
  let y = 0;
  let weights = 0;
  for (let index = 0; index < points.length; index++) {
    const wanted = hops[index];
    if (!wanted) continue;
    const other = points[index] as Point;
    const across = point[0] - other[0];
    const down = point[1] - other[1];
    const stretch = wanted / (Math.sqrt(across * across + down * down) || 1);
    const weight = 1 / (wanted * wanted);
    x += (other[0] + across * stretch) * weight;
    y += (other[1] + down * stretch) * weight;
    weights += weight;
  }
  [point[0], point[1]] = [x / weights, y / weights];
}

/** Parts that are not joined count as a little further apart than any that are. */
function hopCounts(count: number, edges: NetworkGraph["edges"]): number[][] {
  const around = Array.from({ length: count }, (): number[] => []);
  for (const [from, to] of edges.filter(([, to]) => to < count)) {
    around[from]?.push(to);
    around[to]?.push(from);
  }
  return around.map((_, origin) => {
    const reached = new Map([[origin, 0]]);
    for (const [vertex, hops] of reached) {
      if (reached.size === count) break;
      for (const next of around[vertex] ?? []) if (!reached.has(next)) reached.set(next, hops + 1);
    }
    return around.map((_, vertex) => reached.get(vertex) ?? Math.sqrt(count) + 0.5);
  });
}

/** Turns the drawing so that the first two vertices stand side by side. */
function levelled(points: Point[]): Point[] {
  const [[x0, y0] = [0, 0], [x1, y1] = [1, 0]] = points;
  const angle = Math.atan2(y1 - y0, x1 - x0);
  return points.map(([x, y]) => [
    x * Math.cos(angle) + y * Math.sin(angle),
    y * Math.cos(angle) - x * Math.sin(angle),
  ]);
}

function fit(points: Point[], margin: number): Point[] {
  const range = (axis: 0 | 1): Point => [
    Math.min(...points.map((point) => point[axis])),
    Math.max(...points.map((point) => point[axis])),
  ];
  const [[left, right], [top, bottom]] = [range(0), range(1)];
  const scale = (100 - 2 * margin) / (Math.max(right - left, bottom - top) || 1);
  return points.map(([x, y]) => [
    50 + (x - (left + right) / 2) * scale,
    50 + (y - (top + bottom) / 2) * scale,
  ]);
}

export const rounded = ([x, y]: Point): Point => [Math.round(x * 10) / 10, Math.round(y * 10) / 10];

/** The place on the stage that is nearest to a point. */
export const onStage = (point: Point): Point =>
  point.map((share) => Math.max(9, Math.min(91, share))) as Point;

/** The places with one vertex moved, unless it would land on another. */
export function movedTo(points: Point[], vertex: number, place: Point): Point[] {
  const [x, y] = onStage(place);
  const room = Math.min(7, 40 / Math.sqrt(points.length));
  const isTaken = points.some((other, at) => at !== vertex && Math.hypot(other[0] - x, other[1] - y) < room);
  return isTaken ? points : points.map((point, at) => rounded(at === vertex ? [x, y] : point));
}

/**
 * How far an edge bows to its left, as a share of its length, to pass clear of the other vertices.
 * Where there is a way back it always does, so that the two do not overlap.
 */
export function bowOf(
  [x0, y0]: Point,
  [x1, y1]: Point,
  points: Point[],
  radius: number,
  hasWayBack: boolean,
): number {
  const [across, down] = [x1 - x0, y1 - y0];
  const length = Math.hypot(across, down);
  const clearance = (bow: number): number =>
    points.reduce((least, [x, y]) => {
      const along = ((x - x0) * across + (y - y0) * down) / length ** 2;
      if (!(along > 0.001 && along < 0.999)) return least;
      const aside = ((x - x0) * down - (y - y0) * across) / length - 2 * along * (1 - along) * bow * length;
      return Math.min(least, Math.abs(aside) / Math.hypot(1, 2 * bow * (1 - 2 * along)));
    }, 1.4 * radius);
  const inwards = Math.sign((50 - x0) * down - (50 - y0) * across) || 1;
  const bows = [0.16, 0.28, 0.4, 0.55, 0.7];
  return (hasWayBack ? bows : [0, ...bows.flatMap((bow) => [bow * inwards, -bow * inwards])]).reduce(
    (best, bow) => (clearance(bow) > clearance(best) ? bow : best),
  );
}

/** The place furthest from every vertex. */
export function freePlace(points: readonly Point[]): Point {
  const places = Array.from(
    { length: 81 },
    (_, index): Point => [10 + 10 * (index % 9), 10 + 10 * Math.floor(index / 9)],
  );
  const room = ([x, y]: Point): number =>
    Math.min(...points.map((point) => Math.hypot(point[0] - x, point[1] - y)));
  return places.reduce((best, place) => (room(place) > room(best) ? place : best));
}
