import type { ComponentChildren, VNode } from "preact";
import { Button } from "../../../parts/controls/button.js";
import { CountTable } from "../../../parts/controls/count-table.js";
import { Stat } from "../../../parts/controls/figures.js";
import { commonText } from "../../../parts/language/common.js";
import { grouped } from "../../../parts/language/language.js";
import { readCount } from "../../../parts/scene/attributes.js";
import { clicksOf } from "../../../parts/scene/board-attributes.js";
import { type Description, described } from "../../../parts/storage/description.js";
import type { Shortest } from "../../../wasm/engine.js";
import { CycleNote, Progress } from "../panels/parts.js";
import type { Lab } from "../state.js";
import type { Tool } from "../tools/tool.js";
import { TooLarge, textOf } from "./parts.js";

const MOST_DIALS = 49;

const tableOf = ({ counts }: Shortest): number[][] =>
  Array.isArray(counts) ? counts.map((row) => row.map(Number)) : [];

/** The elements of order 2, shortest first. */
export class Involutions implements Tool {
  /** Undefined on a board that is too large. */
  readonly all?: Shortest[];
  index = 0;

  constructor(
    readonly lab: Lab,
    { pick }: Description,
  ) {
    const { rows, columns } = lab.session.setup;
    if (rows * columns <= MOST_DIALS) this.all = lab.answers.ask("involutions").value;
    if (pick !== undefined && this.all?.length) this.index = readCount("pick", pick, this.all.length, 1) - 1;
  }

  private get clicks(): string {
    const chosen = this.all?.[this.index];
    return chosen && this.lab.acyclic ? clicksOf(tableOf(chosen)) : "";
  }

  describe(): Description {
    return described({ pick: this.index > 0 && this.index + 1 });
  }

  demonstrate(): void {
    this.lab.cue("identity", (game) => game.play(`${this.clicks} ${this.clicks}`));
  }

  choose(index: number): void {
    this.lab.chooseAfresh(() => {
      this.index = index;
    });
  }

  play(times: 1 | 2): void {
    this.lab.demonstrate(times === 2 ? "identity" : "clicks", (game) =>
      game.play(`${this.clicks} `.repeat(times)),
    );
  }
}

function Gallery({ tool, all }: { tool: Involutions; all: Shortest[] }): VNode {
  const { rows, columns } = tool.lab.session.setup;
  const { clicks } = commonText[tool.lab.host.language];
  return (
    <div class="gallery" style={{ "--across": Math.ceil(Math.sqrt((all.length * rows) / columns)) }}>
      {all.map((each, index) => (
        <button
          key={index}
          type="button"
          aria-label={`${index + 1}: ${clicks(each.total)}`}
          aria-pressed={index === tool.index}
          onClick={() => tool.choose(index)}
        >
          <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
            {tableOf(each).flatMap((counts, y) =>
              counts.map(
                (count, x) =>
                  count > 0 && (
                    <rect key={`${x},${y}`} x={x} y={y} width={1} height={1} opacity={count / 3} />
                  ),
              ),
            )}
          </svg>
        </button>
      ))}
    </div>
  );
}

export const involutionsView = {
  stage(tool: Involutions, board: ComponentChildren): ComponentChildren {
    if (!tool.all?.length) return board;
    return (
      <div class="pair">
        <Gallery tool={tool} all={tool.all} />
        <div class="card">{board}</div>
      </div>
    );
  },
  panel(tool: Involutions): VNode {
    const { lab, all } = tool;
    const text = textOf(lab);
    const chosen = all?.[tool.index];
    if (!lab.acyclic) return <CycleNote lab={lab} />;
    if (!all) return <TooLarge lab={lab} limit={text.dials(MOST_DIALS)} sizes={["3x3", "5x5"]} />;
    if (!chosen) return <p class="say">{text.noInvolutions}</p>;
    return (
      <>
        <div class="exhibit">
          <CountTable counts={tableOf(chosen)} label={text.ownInverse} />
          {lab.run ? (
            <Progress lab={lab} />
          ) : (
            <div class="stats">
              <Stat label={text.ofOrderTwo}>{grouped(all.length)}</Stat>
              <Stat label={text.clicksInTable}>{chosen.total}</Stat>
            </div>
          )}
        </div>
        <div class="row">
          <Button action="once" onPress={() => tool.play(1)}>
            {text.once}
          </Button>
          <Button action="twice" look="primary" starts onPress={() => tool.play(2)}>
            {text.twice}
          </Button>
        </div>
        {!lab.presenting && <p class="say">{text.involutionsNote}</p>}
      </>
    );
  },
};
