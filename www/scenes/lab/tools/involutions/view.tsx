import type { VNode } from "preact";
import { Button } from "../../../../parts/controls/button.js";
import { CountTable } from "../../../../parts/controls/count-table.js";
import { Stat } from "../../../../parts/controls/figures.js";
import { commonText } from "../../../../parts/language/common.js";
import { grouped } from "../../../../parts/language/language.js";
import { Progress } from "../../../../parts/workbench/notes.js";
import { benchText } from "../../../../parts/workbench/strings.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import type { Shortest } from "../../../../wasm/engine.js";
import { bringIntoRow } from "../../shared/row.js";
import { layGallery } from "./layout.js";
import { Involutions, MOST_DIALS, tableOf } from "./state.js";
import { textOf } from "./strings.js";
import styles from "./styles.css";

function Gallery({ tool, all }: { tool: Involutions; all: Shortest[] }): VNode {
  const { rows, columns } = tool.bench.session.setup;
  const { clicks } = commonText[tool.bench.host.language];
  return (
    <div class="gallery">
      {all.map((each, index) => (
        <button
          key={index}
          type="button"
          aria-label={`${index + 1}: ${clicks(each.total)}`}
          aria-pressed={index === tool.index}
          ref={index === tool.index ? bringIntoRow : undefined}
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

export const code: ToolCode<Involutions> = {
  make: Involutions,
  picture: () => import("./picture.js"),
  styles,
  needsGroup: true,
  limit: { dials: MOST_DIALS, sizes: ["3x3", "5x5"] },

  stage(tool, board) {
    if (!tool.all?.length) return board;
    const { setup } = tool.bench.session;
    const { across, down, span } = layGallery(setup, tool.all.length);
    const shape = (across * setup.columns) / (down * setup.rows);
    return (
      <div class="pair" style={{ "--places": across, "--span": span, "--shape": shape }}>
        <Gallery tool={tool} all={tool.all} />
        <div class="card">{board}</div>
      </div>
    );
  },
  panel(tool) {
    const { bench, all } = tool;
    const text = textOf(bench);
    const chosen = all?.[tool.index];
    if (!all || !chosen) return <p class="say">{text.noInvolutions}</p>;
    return (
      <>
        <div class="exhibit">
          <CountTable counts={tableOf(chosen)} label={text.ownInverse} />
          {bench.demonstration ? (
            <Progress bench={bench} />
          ) : (
            <div class="stats">
              <Stat label={text.ofOrderTwo(all.length)}>{grouped(all.length)}</Stat>
              <Stat label={benchText(bench).clicksInTable(chosen.total)}>{chosen.total}</Stat>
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
      </>
    );
  },
  note: ({ bench }) => textOf(bench).involutionsNote,
};
