import { readChoice } from "../../../parts/scene/attributes.js";
import { clicksOf } from "../../../parts/scene/board-attributes.js";
import type { Description, Values } from "../../../parts/storage/description.js";
import { type Adding, Tool, type Workbench } from "../../../parts/workbench/tool.js";
import type { Game } from "../../../wasm/engine.js";

export type Preset = ReturnType<Game["identity"]>;

/** They take a while on a large board, and undo makes a tool anew. */
const presetsOf = new WeakMap<object, Preset[]>();

/** A board's identities, and which of them is chosen. There are none where the start has a cycle. */
export class Identities extends Tool {
  readonly all: Preset[] = [];
  chosen?: Preset;

  constructor(bench: Workbench, { identity }: { identity?: string }) {
    super(bench);
    if (!bench.acyclic) return;
    const { game } = bench.session;
    this.all = presetsOf.get(game) ?? game.namedIdentities();
    presetsOf.set(game, this.all);
    const named = identity === undefined ? this.all[0] : this.all.find(({ name }) => name === identity);
    this.chosen = named ?? game.identity(identity);
  }

  /** The table to play. */
  get table(): number[][] | undefined {
    return this.chosen?.counts;
  }

  override describe(): Values<Description> {
    return { identity: this.chosen?.name !== this.all[0]?.name && this.chosen?.name };
  }

  choose(wanted: string): void {
    this.chosen = this.all.find(({ name }) => name === wanted) ?? this.chosen;
    this.bench.leaveDemonstration();
    this.bench.chose();
  }

  playIdentity(): void {
    this.bench.demonstrate("identity", (game) => game.play(clicksOf(this.table ?? [])));
  }
}

/** Whether the group's law is written out as a formula. */
export function readLaw(pick?: string): "formula" | undefined {
  return pick === undefined ? undefined : readChoice("pick", pick, ["formula"] as const);
}

/** Adds the inverse of the board as it is by then. */
export function inverseOn(bench: Workbench): Adding {
  return (game) => game.play(clicksOf(bench.inverse.counts));
}
