import type { Appearance } from "../../../parts/board/appearance.js";
import { dialAt, nameOf } from "../../../parts/board/geometry.js";
import { readChoice } from "../../../parts/scene/attributes.js";
import { readDials } from "../../../parts/scene/board-attributes.js";
import { type Description, described } from "../../../parts/storage/description.js";
import type { Chain } from "../../../wasm/engine.js";
import type { Lab } from "../state.js";
import type { Tool } from "./tool.js";

type Tap = "choose" | "click";

/** Which dials may be clicked, and how much of the group they reach. */
export class Subgroup implements Tool {
  readonly subsets: Record<"centre" | "corners" | "topRow" | "all" | "none", number[]>;
  tap: Tap;
  private allowed: Set<number>;
  private readonly usualTap: Tap;

  constructor(
    readonly lab: Lab,
    { cells, tap }: Description,
  ) {
    const { setup } = lab.session;
    const { rows, columns } = setup;
    const all = [...Array(rows * columns).keys()];
    this.subsets = {
      centre: [dialAt(setup, [rows >> 1, columns >> 1])],
      corners: [0, columns - 1, all.length - columns, all.length - 1],
      topRow: all.slice(0, columns),
      all,
      none: [],
    };
    this.allowed = new Set(cells === undefined ? this.subsets.centre : readDials("cells", cells, setup.size));
    this.usualTap = lab.presenting ? "click" : "choose";
    this.tap = readChoice("tap", tap ?? this.usualTap, ["choose", "click"]);
  }

  private get dials(): number[] {
    return this.subsets.all.filter((dial) => this.allowed.has(dial));
  }

  get cells(): string {
    return this.dials.map((dial) => nameOf(this.lab.session.setup, dial)).join(" ");
  }

  describe(): Description {
    return described({ cells: this.cells || "[]", tap: this.tap !== this.usualTap && this.tap });
  }

  decorate(): Partial<Appearance> {
    return { ringed: this.dials, dimmed: this.subsets.all.filter((dial) => !this.allowed.has(dial)) };
  }

  press(dial: number): Chain | null {
    const { lab, allowed } = this;
    if (this.tap === "choose") this.allow(allowed.delete(dial) ? allowed : allowed.add(dial));
    else if (allowed.has(dial)) return lab.click(dial);
    else lab.host.say(lab.text.locked);
    return null;
  }

  allow(dials: Iterable<number>): void {
    this.allowed = new Set(dials);
    this.lab.moved("");
  }

  setTap(tap: Tap): void {
    this.tap = tap;
    this.lab.chose();
  }
}
