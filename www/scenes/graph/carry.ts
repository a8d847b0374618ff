// What a position keeps when its graph changes.

import { type Network, type NetworkGraph, type NetworkMove, using } from "../../wasm/engine.js";
import { answerOf } from "../../wasm/problem.js";
import { freePlace, layOut, type Point, rounded } from "./layout.js";
import { afterAll, type Position } from "./position.js";

/** The position on an edited graph. Vertices that were there stay put, and a new one goes to `place`. */
export function edited(before: Position, move: NetworkMove, place?: Point): Position {
  const network = before.network.after(move);
  const graph = network.graph();
  const [points, pile] = [keptPoints(before, graph, place), keptPile(before, network)];
  return { network, graph, points, isArranged: true, pile, frames: framesOf(network) };
}

/**
 * The position on a graph that was read from text, whose network it takes over. Places that were chosen
 * by hand stay if most of the vertices do, and the chips stay if most of the edges do.
 */
export function retyped(before: Position, bare: Network): Position {
  const graph = bare.graph();
  if (graph.text === before.graph.text) {
    bare.free();
    const network = before.network.after({ do: "addChips", counts: "" });
    return { ...before, network, frames: framesOf(network) };
  }
  const isArranged = before.isArranged && areMostlyShared(before.graph.names, graph.names);
  const points = isArranged ? keptPoints(before, graph) : layOut(bare);
  const keepsChips = areMostlyShared(edgesOf(before.graph), edgesOf(graph));
  const network = keepsChips ? using(bare, () => bare.withChipsOf(before.network)) : bare;
  const pile = keepsChips ? keptPile(before, network) : network.chipsText();
  return { network, graph, points, isArranged, pile, frames: framesOf(network) };
}

/** The pile that Restart goes back to after a move: chips that are set or added belong to it. */
export function pileAfter(before: Position, move: NetworkMove, after: Network): string {
  if (move.do === "setChips") return after.chipsText();
  if (move.do !== "addChip") return before.pile;
  const added = answerOf(() =>
    afterAll(before.network.after({ do: "setChips", counts: before.pile }), [move]),
  );
  // A pile at the limit has no room for the chip, and so the position itself is the new start.
  return added.value ? using(added.value, (pile) => pile.chipsText()) : after.chipsText();
}

const framesOf = (network: Network): Position["frames"] => network.takeMotion().frames;

function edgesOf({ names, edges }: NetworkGraph): string[] {
  return edges.map(([from, to]) => `${names[from]}\n${names[to]}`);
}

/** Whether over half of the shorter list is in the other. */
function areMostlyShared(one: string[], other: string[]): boolean {
  const known = new Set(one);
  return 2 * other.filter((item) => known.has(item)).length > Math.min(one.length, other.length);
}

function keptPile(before: Position, network: Network): string {
  return using(before.network.after({ do: "setChips", counts: before.pile }), (first) =>
    using(network.withChipsOf(first), (kept) => kept.chipsText()),
  );
}

function keptPoints(before: Position, { names }: NetworkGraph, place?: Point): Point[] {
  const taken = [...before.points];
  return names.map((name): Point => {
    const kept = before.points[before.graph.names.indexOf(name)];
    const point = rounded(kept ?? place ?? freePlace(taken));
    if (!kept) taken.push(point);
    return point;
  });
}
