import { Glyph } from "../../../../parts/board/glyph.js";
import { Button } from "../../../../parts/controls/button.js";
import { Captioned, Stat } from "../../../../parts/controls/figures.js";
import { grouped } from "../../../../parts/language/language.js";
import { benchText } from "../../../../parts/workbench/strings.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import { DialTable, Stage, shadeOf, withMinus } from "../../shared/tables.js";
import { Trade, WAYS } from "./state.js";
import { textOf } from "./strings.js";

export const code: ToolCode<Trade> = {
  make: Trade,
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
            <Stat
              label={traded.owing.length > 0 ? text.someOwing : benchText(bench).clicksInTable}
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
      </>
    );
  },
  more(tool) {
    const text = textOf(tool.bench);
    return (
      <>
        <p class="say">{text.tradeNote}</p>
        <div class="row">
          {(["rim", "shrink", "lift"] as const).map((task) => (
            <Button key={task} action={`task-${task}`} onPress={() => tool.tryTask(task)}>
              {text.tasks[task]}
            </Button>
          ))}
          <Button action="four" onPress={() => tool.bench.chooseTool("four")}>
            {text.sideBySide}
          </Button>
        </div>
      </>
    );
  },
};
