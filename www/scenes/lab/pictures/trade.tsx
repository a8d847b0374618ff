import type { ComponentChildren, VNode } from "preact";
import { dialAt, nameOf } from "../../../parts/board/geometry.js";
import { Glyph } from "../../../parts/board/glyph.js";
import { Button } from "../../../parts/controls/button.js";
import { Captioned, Stat } from "../../../parts/controls/figures.js";
import { grouped } from "../../../parts/language/language.js";
import { inField } from "../../../parts/language/problems.js";
import { readChoice } from "../../../parts/scene/attributes.js";
import { type Description, described } from "../../../parts/storage/description.js";
import { engine, type Traded, using } from "../../../wasm/engine.js";
import { boardOf } from "../attributes.js";
import { CycleNote } from "../panels/parts.js";
import type { Lab } from "../state.js";
import type { Tool } from "../tools/tool.js";
import { DialTable, inRows, Stage, shadeOf, textOf, withMinus } from "./parts.js";

const WAYS = ["give", "take"] as const;
/** A longer run on the centre would take too many rounds to shrink. */
const LONGEST_RUN = 104;

/** The clicks as a table, in which four on a dial can be traded for one on each neighbour, or back. */
export class Trade implements Tool {
  way: (typeof WAYS)[number];
  /** Whether the table starts as the clicks' negative. */
  readonly isNegated: boolean;
  private trades: number[];

  constructor(
    readonly lab: Lab,
    { tap, pick, trades }: Description,
  ) {
    const { size, rows, columns } = lab.session.setup;
    this.way = readChoice("tap", tap, WAYS);
    this.isNegated = readChoice("pick", pick, ["clicks", "inverse"]) === "inverse";
    // With nothing traded, the engine gives a table back as it read it.
    const read = (counts: string): number[] =>
      using(new engine.full.Group({ size }), (group) =>
        group.trade({ counts }, { clicks: "" }).counts.map(Number),
      );
    this.trades =
      trades === undefined ? Array(rows * columns).fill(0) : inField("trades", () => read(trades));
  }

  get traded(): Traded | undefined {
    const { answers, session } = this.lab;
    const counts = session.game.counts().map((row) => row.map((count) => (this.isNegated ? -count : count)));
    return answers.ask("trade", { counts }, { counts: inRows(this.lab, this.trades) }).value;
  }

  /** The dials of the next round: those that can give or must take, or else all of them taking. */
  get round(): number[] {
    const { full = [], owing = [] } = this.traded ?? {};
    if (this.way === "give") return full;
    return owing.length > 0 || this.isNegated ? owing : [...this.trades.keys()];
  }

  describe(): Description {
    return described({
      tap: this.way !== WAYS[0] && this.way,
      pick: this.isNegated && "inverse",
      trades: this.trades.some(Boolean) && JSON.stringify(inRows(this.lab, this.trades)),
    });
  }

  press(dial: number): null {
    this.trade([dial]);
    return null;
  }

  trade(dials: number[]): void {
    for (const dial of dials) this.trades[dial] = (this.trades[dial] ?? 0) + (this.way === "give" ? 1 : -1);
    this.lab.moved(textOf(this.lab).tradedTo(String(this.traded?.total)));
  }

  setWay(way: Trade["way"]): void {
    this.way = way;
    this.lab.chose();
  }

  tryTask(task: "rim" | "shrink" | "lift"): void {
    const { lab } = this;
    const { setup } = lab.session;
    const centre = nameOf(setup, dialAt(setup, [setup.rows >> 1, setup.columns >> 1]));
    const tasks = {
      rim: { clicks: "", tap: "take" },
      shrink: { clicks: `${centre}x${LONGEST_RUN}` },
      lift: { clicks: centre, tap: "take", pick: "inverse" },
    };
    lab.replace({ ...boardOf(lab.describe()), show: "trade", ...tasks[task] });
  }
}

export const tradeView = {
  stage({ lab, traded }: Trade, board: ComponentChildren): ComponentChildren {
    if (!traded) return board;
    const { rows, columns } = lab.session.setup;
    const cells = traded.counts.map((count) => ({ text: withMinus(count), shade: shadeOf(count) }));
    return (
      <Stage across={columns} high={rows}>
        <DialTable
          lab={lab}
          label={textOf(lab).tableOfClicks}
          cells={cells}
          digits={Math.max(...cells.map(({ text }) => text.length))}
        />
      </Stage>
    );
  },
  panel(tool: Trade): VNode {
    const { lab, traded, way, round } = tool;
    const text = textOf(lab);
    if (!traded) return <CycleNote lab={lab} />;
    return (
      <>
        <div class="exhibit">
          <Captioned caption={text.sameBoard}>
            <Glyph board={traded.board} />
          </Captioned>
          <div class="stats">
            <Stat
              label={traded.owing.length > 0 ? text.someOwing : text.clicksInTable}
              good={traded.owing.length === 0}
            >
              {withMinus(grouped(traded.total))}
            </Stat>
            <Button
              action="round"
              look="primary"
              starts
              disabled={round.length === 0}
              onPress={() => tool.trade(round)}
            >
              {text.round}
            </Button>
          </div>
        </div>
        <div class="row">
          {WAYS.map((each) => (
            <Button
              key={each}
              action={`way-${each}`}
              pressed={way === each}
              onPress={() => tool.setWay(each)}
            >
              {text.ways[each]}
            </Button>
          ))}
        </div>
        {!lab.presenting && (
          <>
            <p class="say">{text.tradeNote}</p>
            <div class="row">
              {(["rim", "shrink", "lift"] as const).map((task) => (
                <Button key={task} action={`task-${task}`} onPress={() => tool.tryTask(task)}>
                  {text.tasks[task]}
                </Button>
              ))}
              <Button action="four" onPress={() => lab.chooseTool("four")}>
                {text.sideBySide}
              </Button>
            </div>
          </>
        )}
      </>
    );
  },
};
