import type { Network } from "../../wasm/engine.js";

/** From 0 to 100 across the stage and down it. */
export type Point = [x: number, y: number];

export function layOut(network: Network): Point[] {
  const shares = network.places();
  return Array.from({ length: shares.length / 2 }, (_, at) => [...shares.slice(2 * at, 2 * at + 2)] as Point);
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
