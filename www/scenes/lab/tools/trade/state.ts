import { nameOf } from "../../../../parts/board/geometry.js";
import { inField } from "../../../../parts/language/problems.js";
import { readChoice } from "../../../../parts/scene/attributes.js";
import type { Declared, Values } from "../../../../parts/storage/description.js";
import { inRows, readDial } from "../../../../parts/workbench/clicks.js";
import { benchText } from "../../../../parts/workbench/strings.js";
import { Tool, type Workbench } from "../../../../parts/workbench/tool.js";
import { engine, type Traded, using } from "../../../../wasm/engine.js";
import type { Answer } from "../../../../wasm/problem.js";
import type reference from "./reference.json";
import { textOf } from "./strings.js";

type Attributes = Declared<typeof reference>;

const WAYS = ["give", "take"] as const;
/** A longer run on the centre would take too many rounds to shrink. */
const LONGEST_RUN = 104;

/** The clicks as a table, in which four on a dial can be traded for one on each neighbour, or back. */
export class Trade extends Tool {
  way: (typeof WAYS)[number];
  /** Whether the table starts as the clicks' negative. */
  readonly isNegated: boolean;
  /** How often each dial has given four away. */
  trades: number[];

  constructor(bench: Workbench, { tap, pick, trades }: Attributes) {
    super(bench);
    const { size, rows, columns } = bench.session.setup;
    this.way = readChoice("tap", tap, WAYS);
    this.isNegated = readChoice("pick", pick, ["clicks", "inverse"]) === "inverse";
    // With nothing traded, the engine gives a table back as it read it.
    const read = (counts: string): number[] =>
      using(new engine.algebra.Group({ size }), (group) =>
        group.trade({ counts }, { clicks: "" }).counts.map(Number),
      );
    this.trades =
      trades === undefined ? Array(rows * columns).fill(0) : inField("trades", () => read(trades));
  }

  get answer(): Answer<Traded> {
    const { answers, session } = this.bench;
    const counts = session.game.counts().map((row) => row.map((count) => (this.isNegated ? -count : count)));
    return answers.ask("trade", { counts }, { counts: inRows(this.bench, this.trades) });
  }

  get traded(): Traded | undefined {
    return this.answer.value;
  }

  get meaningOfTotal(): string {
    const { owing = [], total = 0 } = this.traded ?? {};
    return owing.length > 0 ? textOf(this.bench).someOwing : benchText(this.bench).clicksInTable(total);
  }

  /** The dials of the next round: those that can give or must take, or else all of them taking. */
  get round(): number[] {
    const { full = [], owing = [] } = this.traded ?? {};
    if (this.way === "give") return full;
    return owing.length > 0 || this.isNegated ? owing : [...this.trades.keys()];
  }

  override describe(): Values<Attributes> {
    return {
      tap: this.way !== WAYS[0] && this.way,
      pick: this.isNegated && "inverse",
      trades: this.trades.some(Boolean) && JSON.stringify(inRows(this.bench, this.trades)),
    };
  }

  override press(dial: number): null {
    this.trade([dial]);
    return null;
  }

  trade(dials: number[]): void {
    for (const dial of dials) this.trades[dial] = (this.trades[dial] ?? 0) + (this.way === "give" ? 1 : -1);
    this.bench.moved(textOf(this.bench).tradedTo(String(this.traded?.total)));
  }

  setWay(way: Trade["way"]): void {
    this.way = way;
    this.bench.chose();
  }

  tryTask(task: "rim" | "shrink" | "lift"): void {
    const { bench } = this;
    const { setup } = bench.session;
    const centre = nameOf(setup, readDial(bench));
    const tasks = {
      rim: { tap: "take" },
      shrink: { clicks: `${centre}x${LONGEST_RUN}` },
      lift: { clicks: centre, tap: "take", pick: "inverse" },
    };
    bench.open({ start: setup.start, ...tasks[task] });
  }
}
