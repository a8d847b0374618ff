import { clicksOf, headerOf } from "../../../../parts/scene/board-attributes.js";
import {
  type Declared,
  type Description,
  described,
  type Values,
} from "../../../../parts/storage/description.js";
import { checkLength } from "../../../../parts/storage/limit.js";
import type { Script, Workbench } from "../../../../parts/workbench/tool.js";
import type { TypedTable } from "../../../../wasm/engine.js";
import { type Answer, answerOf, type Problem } from "../../../../wasm/problem.js";
import { Identities, readLaw } from "../../shared/identities.js";
import type reference from "./reference.json";

type Attributes = Declared<typeof reference>;

/** A preset identity or any table, played to see whether the board comes back. */
export class TriedTable extends Identities {
  typed: string;
  readonly pick?: "formula";
  /** Whether its first line is a header, once that has been said. */
  private header?: boolean;
  private refusal?: Problem;

  constructor(bench: Workbench, attributes: Attributes) {
    super(bench, attributes);
    this.pick = readLaw(attributes.pick);
    this.typed = attributes.counts ?? "";
    this.header = headerOf(attributes, bench.session.setup.size);
  }

  get isOwn(): boolean {
    return this.typed.trim() !== "";
  }

  get own(): Answer<TypedTable> {
    if (this.refusal) return { error: this.refusal };
    return this.isOwn ? this.bench.answers.ask("readTable", this.typed, { header: this.header }) : {};
  }

  /** There is none while the typed one cannot be read, or is of another size. */
  override get table(): number[][] | undefined {
    if (!this.isOwn) return this.chosen?.counts;
    const { value } = this.own;
    return value?.size === this.bench.session.setup.size ? value.counts : undefined;
  }

  override describe(): Values<Attributes> {
    const { pick } = this;
    return this.isOwn
      ? { counts: this.typed, header: this.header?.toString(), pick }
      : { identity: this.chosen?.name, pick };
  }

  override script(): Script {
    return { kind: "identity", add: (game) => game.play(clicksOf(this.table ?? [])) };
  }

  override choose(name: string): void {
    if (this.isOwn) this.type("", false);
    super.choose(name);
  }

  /** Puts the typed table on a board of its size, in one of its readings if it has several. */
  moveTo(size: string, reading: Description = {}): void {
    this.bench.open({ ...described(this.describe()), ...reading, size });
  }

  /** Typing is no move, but pasting over a table is. */
  type(text: string, isTyping = Math.abs(text.length - this.typed.length) === 1): void {
    const { bench, isOwn } = this;
    this.refusal = answerOf(() => checkLength(new Blob([text]).size)).error;
    if (!this.refusal) {
      bench.leaveDemonstration();
      [this.typed, this.header] = [text, isTyping ? this.header : undefined];
    }
    if (isOwn && !isTyping) bench.moved("");
    else bench.chose();
  }
}
