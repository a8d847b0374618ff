import type { Appearance } from "../../../../parts/board/appearance.js";
import { readChoice } from "../../../../parts/scene/attributes.js";
import type { Declared, Values } from "../../../../parts/storage/description.js";
import { fits } from "../../../../parts/workbench/clicks.js";
import { Tool, type Workbench } from "../../../../parts/workbench/tool.js";
import type { Mirror } from "../../../../wasm/engine.js";
import type reference from "./reference.json";

type Attributes = Declared<typeof reference>;

export const MOST_DIALS = 49;

/** A tap clicks a dial and all its images under a symmetry. */
export class Symmetric extends Tool {
  chosen = "all";

  constructor(bench: Workbench, { pick }: Attributes) {
    super(bench);
    const names = this.mirrors.map(({ name }) => name);
    if (names.length > 0) this.chosen = readChoice("pick", pick, names);
  }

  /** Empty on a board that is too large. */
  get mirrors(): Mirror[] {
    const { answers, session } = this.bench;
    if (!fits(this.bench, MOST_DIALS)) return [];
    return answers.ask("mirrors", { counts: session.game.counts() }).value ?? [];
  }

  override describe(): Values<Attributes> {
    return { pick: this.chosen !== "all" && this.chosen };
  }

  override press(dial: number): null {
    const { bench } = this;
    const orbit = this.mirrors.find(({ name }) => name === this.chosen)?.orbits[dial];
    if (!orbit) bench.click(dial);
    else bench.add(orbit);
    return null;
  }

  override decorate(): Partial<Appearance> {
    return { badges: this.bench.session.game.counts().flat() };
  }

  choose(name: string): void {
    this.chosen = name;
    this.bench.chose();
  }
}
