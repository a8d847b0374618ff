import { clicksOf, headerOf } from "../../../parts/scene/board-attributes.js";
import { attributesOf } from "../../../parts/scene/readings.js";
import { type Description, described } from "../../../parts/storage/description.js";
import { checkLength } from "../../../parts/storage/limit.js";
import type { Game, TypedTable } from "../../../wasm/engine.js";
import { type Answer, answerOf, type Problem, type Reading } from "../../../wasm/problem.js";
import type { Lab } from "../state.js";
import { randomClicks } from "./inverse.js";
import type { Tool } from "./tool.js";

export type Preset = ReturnType<Game["identity"]>;

/** They take a while on a large board, and undo makes a tool anew. */
const presetsOf = new WeakMap<Game, Preset[]>();

/** A board's identities, and which of them is chosen. Empty where the start has a cycle. */
export abstract class Presets {
  readonly all: Preset[] = [];
  chosen?: Preset;

  constructor(
    readonly lab: Lab,
    { identity }: Description,
  ) {
    if (!lab.acyclic) return;
    const { game } = lab.session;
    this.all = presetsOf.get(game) ?? game.namedIdentities();
    presetsOf.set(game, this.all);
    const named = identity === undefined ? this.all[0] : this.all.find(({ name }) => name === identity);
    this.chosen = named ?? game.identity(identity);
  }

  choose(name: string): void {
    this.lab.chooseAfresh(() => this.pick(name));
  }

  protected pick(wanted: string): void {
    this.chosen = this.all.find(({ name }) => name === wanted) ?? this.chosen;
  }
}

/** How the lab opens: an identity and the inverse, each a table with a button. */
export class Opening extends Presets implements Tool {
  describe(): Description {
    return described({ identity: this.chosen?.name !== this.all[0]?.name && this.chosen?.name });
  }

  playIdentity(): void {
    this.lab.demonstrate("identity", (game) => game.play(clicksOf(this.chosen?.counts ?? [])));
  }

  scramble(): void {
    const { lab } = this;
    lab.remember();
    lab.session.cutTo((game) => game.play(randomClicks(lab.session.setup)));
    lab.played();
  }

  playInverse(): void {
    this.lab.demonstrate("inverse", (game) => game.play(clicksOf(this.lab.inverse.counts)));
  }
}

/** A preset identity or any table, played against a ghost of the board. */
export class Identities extends Presets implements Tool {
  typed: string;
  /** Whether its first line is a header, once that has been said. */
  private header?: boolean;
  private refusal?: Problem;

  constructor(lab: Lab, description: Description) {
    super(lab, description);
    this.typed = description.counts ?? "";
    this.header = headerOf(description, lab.session.setup.size);
  }

  get isOwn(): boolean {
    return this.typed.trim() !== "";
  }

  get own(): Answer<TypedTable> {
    if (this.refusal) return { error: this.refusal };
    return this.isOwn ? this.lab.answers.ask("readTable", this.typed, { header: this.header }) : {};
  }

  /** The table to play, unless it cannot be read or is of another size. */
  get table(): number[][] | undefined {
    if (!this.isOwn) return this.chosen?.counts;
    const { value } = this.own;
    return value?.size === this.lab.session.setup.size ? value.counts : undefined;
  }

  describe(): Description {
    return described(
      this.isOwn ? { counts: this.typed, header: this.header?.toString() } : { identity: this.chosen?.name },
    );
  }

  demonstrate(): void {
    const { table } = this;
    if (table) this.lab.cue("identity", (game) => game.play(clicksOf(table)));
  }

  play(): void {
    this.lab.demonstrate("identity", (game) => game.play(clicksOf(this.table ?? [])));
  }

  override choose(name: string): void {
    const choose = (): void => {
      this.pick(name);
      [this.typed, this.header, this.refusal] = ["", undefined, undefined];
    };
    this.lab.chooseAfresh(choose, this.isOwn);
  }

  /** Takes one reading of an ambiguous table, on a board of its size. */
  take(reading: Reading): void {
    const { size = this.lab.session.setup.size } = reading;
    this.lab.setBoard({ ...attributesOf(reading), size });
  }

  /** Typing is no move, but pasting over a table is. */
  type(text: string): void {
    this.refusal = answerOf(() => checkLength(new Blob([text]).size)).error;
    if (this.refusal) {
      this.lab.host.redraw();
      return;
    }
    const isTyping = Math.abs(text.length - this.typed.length) === 1;
    const type = (): void => {
      this.typed = text;
      if (!isTyping) this.header = undefined;
    };
    this.lab.chooseAfresh(type, this.isOwn && !isTyping);
  }
}
