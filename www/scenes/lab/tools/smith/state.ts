import { plainWord, readCount } from "../../../../parts/scene/attributes.js";
import type { Declared, Values } from "../../../../parts/storage/description.js";
import { Tool, type Workbench } from "../../../../parts/workbench/tool.js";
import type { EliminationStep, Shade } from "../../../../wasm/engine.js";
import type reference from "./reference.json";
import { textOf } from "./strings.js";

type Attributes = Declared<typeof reference>;

/** Row and column operations from the reduced Laplacian to its Smith form. */
export class Smith extends Tool {
  /** Empty on a board that is too large. */
  readonly steps: EliminationStep[];
  index = 0;

  constructor(bench: Workbench, { pick = "0" }: Attributes) {
    super(bench);
    this.steps = bench.answers.ask("elimination").value ?? [];
    const last = this.steps.length - 1;
    if (last >= 0) this.index = plainWord(pick) === "end" ? last : readCount("pick", pick, last);
  }

  get words(): string {
    const operation = this.steps[this.index]?.operation;
    const text = textOf(this.bench);
    if (!operation) return text.smithStart;
    const { onRows, line, other, times } = operation;
    if (other === null) return text.negate(line + 1);
    return times === null
      ? text.swap(onRows, line + 1, other + 1)
      : text.add(onRows, line + 1, other + 1, times);
  }

  /** The lines of the latest operation stand out, and at the end the diagonal. */
  shadeAt(row: number, column: number): Shade {
    const { matrix, operation } = this.steps[this.index] ?? {};
    const line = operation?.onRows ? row : column;
    if (this.index === this.steps.length - 1) return row === column ? "high" : "zero";
    if (line === operation?.line) return "owing";
    return line === operation?.other ? "some" : matrix?.[row]?.[column] === "0" ? "zero" : "plain";
  }

  override describe(): Values<Attributes> {
    return { pick: this.index > 0 && this.index };
  }

  goTo(index: number): void {
    this.index = index;
    this.bench.chose(this.words);
  }
}
