import { Stat } from "../../../../parts/controls/figures.js";
import { grouped } from "../../../../parts/language/language.js";
import { TableCard } from "../../../../parts/workbench/notes.js";
import { benchText } from "../../../../parts/workbench/strings.js";
import { Replay, type ToolCode } from "../../../../parts/workbench/tool.js";
import { textOf } from "./strings.js";

export const code: ToolCode = {
  make: Replay,
  picture: () => import("./picture.js"),
  panel({ bench }) {
    const { player, setup } = bench.session;
    return (
      <div class="exhibit">
        <TableCard counts={player.frame.odometer} columns={setup.columns} label={benchText(bench).odometer} />
        <div class="stats">
          <Stat label={textOf(bench).turnsInAll(player.frame.turn)}>{grouped(player.frame.turn)}</Stat>
        </div>
      </div>
    );
  },
};
