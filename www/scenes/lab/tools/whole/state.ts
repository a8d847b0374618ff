import { clicksOf } from "../../../../parts/scene/board-attributes.js";
import type { Declared, Values } from "../../../../parts/storage/description.js";
import { Tool, type Workbench } from "../../../../parts/workbench/tool.js";
import type { WholeGroup } from "../../../../wasm/engine.js";
import { errorOf } from "../../../../wasm/problem.js";
import type reference from "./reference.json";

type Attributes = Declared<typeof reference>;

/** Every board of a small group, coloured by its coset. */
export class Whole extends Tool {
  /** Runs of clicks that generate the subgroup. Empty for the whole group. */
  cells: string;

  constructor(bench: Workbench, { cells = "" }: Attributes) {
    super(bench);
    this.cells = cells;
    const { error } = bench.answers.ask("whole", cells);
    if (error?.field === "cells") throw errorOf(error);
  }

  get group(): WholeGroup | undefined {
    return this.bench.answers.ask("whole", this.cells).value;
  }

  /** The board that the dials stand at. In mid-chain the arrows are no element yet. */
  get here(): string {
    const { player, game } = this.bench.session;
    return player.caughtUp ? player.frame.board : game.frame(player.frame.chainStart).board;
  }

  override describe(): Values<Attributes> {
    return { cells: this.cells };
  }

  choose(cells: string): void {
    this.cells = cells;
    this.bench.chose();
  }

  goTo(board: string): void {
    const { bench } = this;
    const counts = bench.answers.ask("reach", board).value?.counts;
    if (Array.isArray(counts)) bench.setClicks(clicksOf(counts.map((row) => row.map(Number))));
  }
}
