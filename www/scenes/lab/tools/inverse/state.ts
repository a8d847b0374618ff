import type { Appearance } from "../../../../parts/board/appearance.js";
import { type Script, Tool } from "../../../../parts/workbench/tool.js";
import { inverseOn } from "../../shared/identities.js";

/** The inverse, shown on the dials and played. */
export class WayBack extends Tool {
  readonly home = this.bench.session.game.frame(0).directions;

  override script(): Script | undefined {
    return this.bench.acyclic ? { kind: "inverse", add: inverseOn(this.bench) } : undefined;
  }

  override decorate(): Partial<Appearance> {
    const { bench } = this;
    const isOnShow = !bench.demonstration && bench.acyclic;
    return { ghost: this.home, ...(isOnShow && { badges: bench.inverse.counts.flat() }) };
  }
}
