import { clicksOf } from "../../../../parts/scene/board-attributes.js";
import { Tool } from "../../../../parts/workbench/tool.js";
import type { Shortest } from "../../../../wasm/engine.js";

/** Up to here a period is played round by round, and beyond it dial by dial. */
const MOST_ROUNDS = 500;

/** The clicks split into one part for each prime. */
export class Sylow extends Tool {
  playToItsPeriod({ counts, order }: Shortest): void {
    if (!Array.isArray(counts)) return;
    const rounds = Number(order);
    const times = (factor: number): string =>
      clicksOf(counts.map((row) => row.map((count) => Number(count) * factor)));
    this.bench.demonstrate("identity", (game) =>
      game.play(rounds <= MOST_ROUNDS ? `${times(1)} `.repeat(rounds) : times(rounds)),
    );
  }
}
