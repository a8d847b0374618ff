import type { Appearance } from "../../../../parts/board/appearance.js";
import { nameOf } from "../../../../parts/board/geometry.js";
import { readChoice } from "../../../../parts/scene/attributes.js";
import { readDials } from "../../../../parts/scene/board-attributes.js";
import type { Declared, Values } from "../../../../parts/storage/description.js";
import { readDial } from "../../../../parts/workbench/clicks.js";
import { Tool, type Workbench } from "../../../../parts/workbench/tool.js";
import type { Chain } from "../../../../wasm/engine.js";
import type reference from "./reference.json";
import { textOf } from "./strings.js";

type Attributes = Declared<typeof reference>;

type Tap = "choose" | "click";

/** Which dials may be clicked, and how much of the group they reach. */
export class Subgroup extends Tool {
  readonly subsets: Record<"centre" | "corners" | "topRow" | "all" | "none", number[]>;
  tap: Tap;
  private allowed: Set<number>;

  constructor(bench: Workbench, { cells, tap }: Attributes) {
    super(bench);
    const { setup } = bench.session;
    const { rows, columns } = setup;
    const all = [...Array(rows * columns).keys()];
    this.subsets = {
      centre: [readDial(bench)],
      corners: [0, columns - 1, all.length - columns, all.length - 1],
      topRow: all.slice(0, columns),
      all,
      none: [],
    };
    this.allowed = new Set(cells === undefined ? this.subsets.centre : readDials("cells", cells, setup.size));
    this.tap = readChoice("tap", tap, ["choose", "click"]);
  }

  private get dials(): number[] {
    return this.subsets.all.filter((dial) => this.allowed.has(dial));
  }

  get cells(): string {
    return this.dials.map((dial) => nameOf(this.bench.session.setup, dial)).join(" ");
  }

  override describe(): Values<Attributes> {
    return { cells: this.cells || "[]", tap: this.tap };
  }

  override decorate(): Partial<Appearance> {
    return { ringed: this.dials, dimmed: this.subsets.all.filter((dial) => !this.allowed.has(dial)) };
  }

  override press(dial: number): Chain | null {
    const { bench, allowed } = this;
    if (this.tap === "choose") this.allow(allowed.delete(dial) ? allowed : allowed.add(dial));
    else if (allowed.has(dial)) return bench.click(dial);
    else bench.host.say(textOf(bench).locked);
    return null;
  }

  allow(dials: Iterable<number>): void {
    this.allowed = new Set(dials);
    this.bench.moved("");
  }

  setTap(tap: Tap): void {
    this.tap = tap;
    this.bench.chose();
  }
}
