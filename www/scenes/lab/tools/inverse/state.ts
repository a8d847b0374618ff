import type { Appearance } from "../../../../parts/board/appearance.js";
import type { Declared, Values } from "../../../../parts/storage/description.js";
import { type Script, Tool, type Workbench } from "../../../../parts/workbench/tool.js";
import { inverseOn, readLaw } from "../../shared/identities.js";
import type reference from "./reference.json";

type Attributes = Declared<typeof reference>;

/** The inverse, shown on the dials and played. */
export class WayBack extends Tool {
  readonly home = this.bench.session.game.frame(0).directions;
  readonly pick?: "formula";

  constructor(bench: Workbench, { pick }: Attributes) {
    super(bench);
    this.pick = readLaw(pick);
  }

  override describe(): Values<Attributes> {
    return { pick: this.pick };
  }

  override script(): Script | undefined {
    return this.bench.acyclic ? { kind: "inverse", add: inverseOn(this.bench) } : undefined;
  }

  override decorate(): Partial<Appearance> {
    const { bench } = this;
    if (bench.demonstration?.marks) return {};
    const isOnShow = !bench.demonstration && bench.acyclic;
    return { goal: this.home, ...(isOnShow && { badges: bench.inverse.counts.flat() }) };
  }
}
