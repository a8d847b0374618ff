import type { Network, NetworkFrame, NetworkGraph } from "../../generated/full.js";
import { freePlace, layOut, type Point } from "./layout.js";

/** How far undo goes back. */
const REMEMBERED = 200;

export interface Position {
  network: Network;
  graph: NetworkGraph;
  points: Point[];
  /** The frames of the move that led here, with this position last. */
  frames: NetworkFrame[];
}

/** A position on a new graph. Vertices that were on the one `before` stay put, and any other goes to `place`. */
export function placed(network: Network, before?: Position, place?: Point): Position {
  const graph = network.graph();
  const kept = (name: string): Point | undefined => before?.points[before.graph.names.indexOf(name)];
  const points = before
    ? graph.names.map((name) => kept(name) ?? place ?? freePlace(before.points))
    : layOut(graph);
  return { network, graph, points, frames: network.takeRun().frames };
}

/** Positions with a cursor. It owns their wasm memory. */
export class Positions {
  private readonly all: Position[];
  private cursor = 0;

  constructor(first: Position) {
    this.all = [first];
  }

  get current(): Position {
    return this.all[this.cursor] as Position;
  }

  can(step: number): boolean {
    return this.all[this.cursor + step] !== undefined;
  }

  go(step: number): boolean {
    const possible = this.can(step);
    if (possible) this.cursor += step;
    return possible;
  }

  push(position: Position): void {
    // Only the latest move is played back, so the others need not keep their frames.
    this.current.frames = this.current.frames.slice(-1);
    const dropped = [
      ...this.all.splice(this.cursor + 1, REMEMBERED, position),
      ...this.all.splice(0, this.all.length - REMEMBERED),
    ];
    for (const { network } of dropped) network.free();
    this.cursor = this.all.length - 1;
  }

  free(): void {
    for (const { network } of this.all) network.free();
  }
}
