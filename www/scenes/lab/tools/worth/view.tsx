import { Stat } from "../../../../parts/controls/figures.js";
import { ButtonRow } from "../../../../parts/workbench/notes.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import { sumOf } from "./figures.js";
import { Worth } from "./state.js";
import { textOf } from "./strings.js";
import styles from "./styles.css";

const PLAYS = { centre: "2,2x10", spiral: "0,0 0,4 1,3 2,2x2 3,2 3,3 4,1 4,4 1,1" };

export const code: ToolCode<Worth> = {
  make: Worth,
  picture: () => import("./picture.js"),
  styles,

  panel(tool) {
    const { bench, score } = tool;
    const text = textOf(bench);
    if (!score) return null;
    return (
      <>
        <div class="stats sum">
          {sumOf(bench, score).map(({ value, meaning, isGood }, index) => (
            <Stat key={index} label={meaning} good={isGood}>
              {value}
            </Stat>
          ))}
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
