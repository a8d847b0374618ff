import { CountTable } from "../../../../parts/controls/count-table.js";
import { Captioned, Stat } from "../../../../parts/controls/figures.js";
import { grouped } from "../../../../parts/language/language.js";
import { benchText } from "../../../../parts/workbench/strings.js";
import { Replay, type ToolCode } from "../../../../parts/workbench/tool.js";
import { textOf } from "./strings.js";

export const code: ToolCode = {
  make: Replay,
  panel({ bench }) {
    const { player, setup } = bench.session;
    const { odometer } = benchText(bench);
    return (
      <div class="exhibit">
        <Captioned caption={odometer}>
          <CountTable counts={player.frame.odometer} columns={setup.columns} label={odometer} />
        </Captioned>
        <div class="stats">
          <Stat label={textOf(bench).turnsInAll}>{grouped(player.frame.turn)}</Stat>
        </div>
      </div>
    );
  },
};
