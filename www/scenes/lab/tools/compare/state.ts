import { inField } from "../../../../parts/language/problems.js";
import type { Declared, Values } from "../../../../parts/storage/description.js";
import type { Workbench } from "../../../../parts/workbench/tool.js";
import type { Chain } from "../../../../wasm/engine.js";
import { Pair } from "../../shared/pair.js";
import type reference from "./reference.json";

type Attributes = Declared<typeof reference>;

/** The same clicks in two orders. */
export class TwoOrders extends Pair {
  constructor(bench: Workbench, { versus }: Attributes) {
    super(bench);
    inField("versus", () => this.setTwin(versus ?? this.runs().reverse().join(" ")));
  }

  override describe(): Values<Attributes> {
    return { versus: this.twin.game.clicksText() };
  }

  shuffle(): void {
    const ranked = this.runs().map((run) => ({ run, rank: Math.random() }));
    const shuffled = ranked.sort((a, b) => a.rank - b.rank).map(({ run }) => run);
    this.bench.replay(() => this.setTwin(shuffled.join(" ")));
  }

  /** Both orders are of all the clicks, so a tap never cuts them short. */
  override press(dial: number): Chain | null {
    this.bench.leaveDemonstration();
    return this.bench.click(dial);
  }

  private runs(): string[] {
    return this.bench.session.game.clicksText().split(" ");
  }
}
