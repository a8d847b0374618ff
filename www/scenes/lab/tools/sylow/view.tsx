import { Glyph } from "../../../../parts/board/glyph.js";
import { Failure } from "../../../../parts/controls/panel.js";
import { grouped } from "../../../../parts/language/language.js";
import { Progress } from "../../../../parts/workbench/notes.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import { Sylow } from "./state.js";
import { textOf } from "./strings.js";
import styles from "./styles.css";

export const code: ToolCode<Sylow> = {
  make: Sylow,
  picture: () => import("./picture.js"),
  styles,
  needsGroup: true,
  limit: { dials: 49, sizes: ["3x3", "5x5"] },

  panel(tool) {
    const { bench } = tool;
    const { answers, session } = bench;
    const text = textOf(bench);
    const { value: parts = [], error } = answers.ask("sylowSplit", { counts: session.game.counts() });
    const subgroups = answers.ask("sylow").value;
    return (
      <>
        <Failure error={error} language={bench.host.language} />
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
        {bench.demonstration?.marks ? (
          <Progress bench={bench} />
        ) : (
          <p class="say">{bench.inverse.total === 0 ? text.clickFirst : text.sylowNote}</p>
        )}
      </>
    );
  },
};
