import type { VNode } from "preact";
import { Glyph } from "../../../parts/board/glyph.js";
import { Failure } from "../../../parts/controls/panel.js";
import { grouped } from "../../../parts/language/language.js";
import { clicksOf } from "../../../parts/scene/board-attributes.js";
import type { Description } from "../../../parts/storage/description.js";
import type { Shortest } from "../../../wasm/engine.js";
import { CycleNote, Progress } from "../panels/parts.js";
import type { Lab } from "../state.js";
import type { Tool } from "../tools/tool.js";
import { TooLarge, textOf } from "./parts.js";

const MOST_DIALS = 49;
/** Up to here a period is played round by round, and beyond it dial by dial. */
const MOST_ROUNDS = 500;

/** The clicks split into one part for each prime. */
export class Sylow implements Tool {
  constructor(readonly lab: Lab) {}

  describe(): Description {
    return {};
  }

  playToItsPeriod({ counts, order }: Shortest): void {
    if (!Array.isArray(counts)) return;
    const rounds = Number(order);
    const times = (factor: number): string =>
      clicksOf(counts.map((row) => row.map((count) => Number(count) * factor)));
    this.lab.demonstrate("identity", (game) =>
      game.play(rounds <= MOST_ROUNDS ? `${times(1)} `.repeat(rounds) : times(rounds)),
    );
  }
}

export const sylowView = {
  panel(tool: Sylow): VNode {
    const { lab } = tool;
    const { answers, session } = lab;
    const text = textOf(lab);
    if (!lab.acyclic) return <CycleNote lab={lab} />;
    if (session.setup.rows * session.setup.columns > MOST_DIALS)
      return <TooLarge lab={lab} limit={text.dials(MOST_DIALS)} sizes={["3x3", "5x5"]} />;
    const { value: parts = [], error } = answers.ask("sylowSplit", { counts: session.game.counts() });
    const subgroups = answers.ask("sylow").value;
    return (
      <>
        <Failure error={error} language={lab.host.language} />
        <div class="parts">
          {parts.map(({ prime, part }, index) => (
            <button
              key={prime}
              type="button"
              class="button"
              data-prime={prime}
              aria-disabled={part.order === "1" || undefined}
              onClick={() => part.order === "1" || tool.playToItsPeriod(part)}
            >
              <b>{prime}</b>
              <Glyph board={answers.ask("play", { counts: part.counts }).value?.board ?? ""} />
              <span>{text.period(grouped(part.order))}</span>
              <small>{text.among(subgroups?.[index]?.order ?? 0)}</small>
            </button>
          ))}
        </div>
        {lab.run?.marks ? (
          <Progress lab={lab} />
        ) : (
          <p class="say">{lab.inverse.total === 0 ? text.clickFirst : text.sylowNote}</p>
        )}
      </>
    );
  },
};
