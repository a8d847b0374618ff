import type { Appearance } from "../../../../parts/board/appearance.js";
import { readCount } from "../../../../parts/scene/attributes.js";
import type { Declared, Values } from "../../../../parts/storage/description.js";
import { askAfter } from "../../../../parts/workbench/clicks.js";
import { Tool, type Workbench } from "../../../../parts/workbench/tool.js";
import type reference from "./reference.json";

type Attributes = Declared<typeof reference>;

/** A try at getting back by hand, with the inverse hidden. */
export class Attempt extends Tool {
  readonly home = this.bench.session.game.frame(0).directions;
  /** The clicks made, and the fewest needed, when it began. */
  since = 0;
  fewest = 0;
  /** The distance before the last click, and now. */
  before?: number;
  private now = 0;

  constructor(bench: Workbench, { since }: Attributes) {
    super(bench);
    const { session } = bench;
    const { clicks } = session.totals;
    this.since = since === undefined ? clicks : readCount("since", since, clicks);
    if (!bench.acyclic) return;
    const distanceAfter = (made: number): number => askAfter(session, made, (game) => game.inverse().total);
    this.now = this.fewest = bench.inverse.total;
    if (this.since < clicks)
      [this.fewest, this.before] = [distanceAfter(this.since), distanceAfter(clicks - 1)];
  }

  override describe(): Values<Attributes> {
    return { since: this.since < this.bench.session.totals.clicks && this.since };
  }

  override clicked(): void {
    const { bench } = this;
    if (!bench.acyclic) return;
    [this.before, this.now] = [this.now, bench.inverse.total];
    // A click after getting home sets a new puzzle.
    if (this.before === 0)
      [this.since, this.fewest, this.before] = [bench.session.totals.clicks, this.now, undefined];
  }

  override decorate(): Partial<Appearance> {
    return { goal: this.home };
  }
}
