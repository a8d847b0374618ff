// What the group's panels and their pictures both show.
import { type ListedPile, using } from "../../wasm/engine.js";
import { chipsBeforeFiring, type Position } from "./position.js";

/** Larger matrices, and longer sums, would be unreadable. */
export const MOST_VERTICES = 16;

export const tuple = (values: readonly (number | string)[]): string => `(${values.join(", ")})`;

export const pileNames = (piles: ListedPile[]): string[] =>
  piles.map(({ chips }) => chips.join(chips.some((count) => count > 9) ? "," : ""));

/** A, D, Δ and, if there is a sink, Δ′. */
export function matricesOf({ network, graph }: Position) {
  const { vertices, adjacency, degrees, laplacian, reducedLaplacian } = network.matrices();
  const diagonal = degrees.map((degree, row) => degrees.map((_, column) => (row === column ? degree : 0)));
  return { vertices, tables: [adjacency, diagonal, laplacian, ...(graph.hasSink ? [reducedLaplacian] : [])] };
}

/** The pile that was fired, as text and as counts. The working stays with it, so that the badges can be checked. */
export function shortcutStart(position: Position) {
  const counts = chipsBeforeFiring(position);
  return using(
    position.network.after({ do: "setChips", counts }),
    (network) => [counts, network.takeMotion().frames.at(-1)?.chips ?? []] as const,
  );
}
