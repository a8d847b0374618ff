import { Glyph } from "../../../../parts/board/glyph.js";
import { Button } from "../../../../parts/controls/button.js";
import { Captioned, Stat } from "../../../../parts/controls/figures.js";
import { grouped } from "../../../../parts/language/language.js";
import { ButtonRow } from "../../../../parts/workbench/notes.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import { shadeOf, withMinus } from "../../shared/entries.js";
import { DialTable, Stage } from "../../shared/tables.js";
import { Trade } from "./state.js";
import { textOf } from "./strings.js";

export const code: ToolCode<Trade> = {
  make: Trade,
  picture: () => import("./picture.js"),
  needsGroup: true,

  stage({ bench, traded }, board) {
    if (!traded) return board;
    const { rows, columns } = bench.session.setup;
    const cells = traded.counts.map((count) => ({ text: withMinus(count), shade: shadeOf(count) }));
    return (
      <Stage across={columns} high={rows}>
        <DialTable
          bench={bench}
          label={textOf(bench).tableOfClicks}
          cells={cells}
          digits={Math.max(...cells.map(({ text }) => text.length))}
        />
      </Stage>
    );
  },
  panel(tool) {
    const { bench, traded, way, round } = tool;
    const text = textOf(bench);
    if (!traded) return null;
    return (
      <>
        <div class="exhibit">
          <Captioned caption={text.sameBoard}>
            <Glyph board={traded.board} />
          </Captioned>
          <div class="stats">
            <Stat label={tool.meaningOfTotal} good={traded.owing.length === 0}>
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
        <ButtonRow action="way" labels={text.ways} chosen={way} onPress={(each) => tool.setWay(each)} />
      </>
    );
  },
  note: ({ bench }) => textOf(bench).tradeNote,
  more(tool) {
    const text = textOf(tool.bench);
    return (
      <ButtonRow action="task" labels={text.tasks} onPress={(task) => tool.tryTask(task)}>
        <Button action="four" onPress={() => tool.bench.chooseTool("four")}>
          {text.sideBySide}
        </Button>
      </ButtonRow>
    );
  },
};
