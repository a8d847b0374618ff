import { Stat } from "../../../../parts/controls/figures.js";
import { decimal, grouped, valueOfFraction } from "../../../../parts/language/language.js";
import { ButtonRow } from "../../../../parts/workbench/notes.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import { Worth } from "./state.js";
import { textOf } from "./strings.js";
import styles from "./styles.css";

const PLAYS = { centre: "2,2x10", spiral: "0,0 0,4 1,3 2,2x2 3,2 3,3 4,1 4,4 1,1" };

export const code: ToolCode<Worth> = {
  make: Worth,
  styles,

  panel(tool) {
    const { bench, score } = tool;
    const text = textOf(bench);
    if (!score) return null;
    const bonus = valueOfFraction(score.end.sum) - valueOfFraction(score.start.sum);
    return (
      <>
        <div class="stats sum">
          <Stat label={text.worthOfClicks}>{decimal(valueOfFraction(score.clicks.sum))}</Stat>
          <Stat label={text.bonus}>
            {bonus < 0 ? "−" : "+"} {decimal(Math.abs(bonus))}
          </Stat>
          <Stat label={text.turns(score.turns)} good>
            = {grouped(score.turns)}
          </Stat>
        </div>
        {bench.session.setup.size === "5x5" && !/[RDL]/.test(bench.session.setup.start) && (
          <ButtonRow
            action="play"
            labels={text.plays}
            onPress={(name) => bench.setClicks(PLAYS[name], "replay")}
          />
        )}
      </>
    );
  },
  note: ({ bench }) => textOf(bench).worthNote,
};
