import type { Appearance } from "../../../../parts/board/appearance.js";
import { readCount } from "../../../../parts/scene/attributes.js";
import { clicksOf } from "../../../../parts/scene/board-attributes.js";
import type { Declared, Values } from "../../../../parts/storage/description.js";
import { fits } from "../../../../parts/workbench/clicks.js";
import { type Script, Tool, type Workbench } from "../../../../parts/workbench/tool.js";
import type { Shortest } from "../../../../wasm/engine.js";
import type reference from "./reference.json";

type Attributes = Declared<typeof reference>;

export const MOST_DIALS = 49;

export const tableOf = ({ counts }: Shortest): number[][] =>
  Array.isArray(counts) ? counts.map((row) => row.map(Number)) : [];

/** The elements of order 2, shortest first. */
export class Involutions extends Tool {
  /** Undefined on a board that is too large. */
  readonly all?: Shortest[];
  index = 0;

  constructor(bench: Workbench, { pick }: Attributes) {
    super(bench);
    if (fits(bench, MOST_DIALS)) this.all = bench.answers.ask("involutions").value;
    if (pick !== undefined && this.all?.length) this.index = readCount("pick", pick, this.all.length, 1) - 1;
  }

  private get clicks(): string {
    const chosen = this.all?.[this.index];
    return chosen && this.bench.acyclic ? clicksOf(tableOf(chosen)) : "";
  }

  override describe(): Values<Attributes> {
    return { pick: this.index > 0 && this.index + 1 };
  }

  override script(): Script {
    return { kind: "identity", add: (game) => game.play(`${this.clicks} ${this.clicks}`) };
  }

  /** The board is too small for badges, and the table beside it has the clicks. */
  override decorate(): Partial<Appearance> {
    return { badges: undefined };
  }

  choose(index: number): void {
    this.index = index;
    this.bench.leaveDemonstration();
    this.bench.chose();
  }

  play(times: 1 | 2): void {
    this.bench.demonstrate(times === 2 ? "identity" : "clicks", (game) =>
      game.play(`${this.clicks} `.repeat(times)),
    );
  }
}
