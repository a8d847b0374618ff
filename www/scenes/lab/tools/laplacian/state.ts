import { nameOf } from "../../../../parts/board/geometry.js";
import { readChoice } from "../../../../parts/scene/attributes.js";
import type { Declared, Values } from "../../../../parts/storage/description.js";
import { readDial } from "../../../../parts/workbench/clicks.js";
import { Tool, type Workbench } from "../../../../parts/workbench/tool.js";
import type { OrderWorking, Shade } from "../../../../wasm/engine.js";
import type reference from "./reference.json";
import { textOf } from "./strings.js";

type Attributes = Declared<typeof reference>;

/** The reduced Laplacian with one dial's row picked out, or that dial's column of its inverse. */
export class Laplacian extends Tool {
  dial: number;
  showsInverse: boolean;

  constructor(bench: Workbench, { cells, pick }: Attributes) {
    super(bench);
    this.dial = readDial(bench, cells);
    this.showsInverse = readChoice("pick", pick, ["matrix", "inverse"]) === "inverse";
  }

  get matrix(): number[][] {
    return this.bench.answers.ask("matrices").value?.reducedLaplacian ?? [];
  }

  get column(): OrderWorking | undefined {
    return this.bench.answers.ask("orderWorking", { clicks: nameOf(this.bench.session.setup, this.dial) }, 0)
      .value;
  }

  /** That column, with the entries over the common denominator picked out. */
  get fractions(): { above: string; below?: string; shade: Shade }[] {
    const { column } = this;
    return (Array.isArray(column?.fractions) ? column.fractions.flat() : []).map((fraction, dial) => {
      const [above = "", below] = fraction.split("/");
      return {
        above,
        below,
        shade: dial === this.dial || below === column?.byDenominators ? "some" : "zero",
      };
    });
  }

  override describe(): Values<Attributes> {
    return {
      cells: nameOf(this.bench.session.setup, this.dial),
      pick: this.showsInverse && "inverse",
    };
  }

  override press(dial: number): null {
    this.dial = dial;
    this.bench.chose(
      textOf(this.bench).rowOf(nameOf(this.bench.session.setup, dial), this.column?.byDenominators ?? ""),
    );
    return null;
  }

  toggle(): void {
    this.showsInverse = !this.showsInverse;
    this.bench.chose();
  }
}
