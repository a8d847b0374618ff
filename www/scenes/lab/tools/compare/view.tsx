import type { ComponentChildren } from "preact";
import { Button } from "../../../../parts/controls/button.js";
import type { Session } from "../../../../parts/playback/session.js";
import type { ToolCode, Watched } from "../../../../parts/workbench/tool.js";
import { bothBoards, comparison } from "../../shared/pair-view.js";
import { DOT, PADDING, sequenceOf } from "./sequence.js";
import { TwoOrders } from "./state.js";
import { textOf } from "./strings.js";
import styles from "./styles.css";

/** A little picture of each click, in the order in which they are made, where there are few enough. */
function inOrder(session: Watched | Session, name: string): ComponentChildren {
  const sequence = sequenceOf(session);
  if (!sequence) return name;
  const { game, setup } = session;
  const [width, height] = [setup.columns + 2 * PADDING, setup.rows + 2 * PADDING];
  return (
    <span
      class="sequence"
      style={{ "--clicks": Math.max(sequence.length, 6) }}
      role="img"
      aria-label={`${name}: ${game.clicksText()}`}
    >
      {sequence.map(({ at: [x, y], isNow }, index) => (
        <svg
          key={index}
          class={isNow ? "now" : undefined}
          viewBox={`0 0 ${width} ${height}`}
          aria-hidden="true"
        >
          <rect width={width} height={height} rx={0.6} />
          <circle cx={x + PADDING} cy={y + PADDING} r={DOT} />
        </svg>
      ))}
    </span>
  );
}

export const code: ToolCode<TwoOrders> = {
  make: TwoOrders,
  picture: () => import("./picture.js"),
  styles,
  stage(tool, board) {
    const text = textOf(tool.bench);
    return bothBoards(tool, board, [
      inOrder(tool.bench.session, text.firstOrder),
      inOrder(tool.twin, text.secondOrder),
    ]);
  },
  presented: (tool) => comparison(tool),
  panel: (tool) => comparison(tool, tool.bench.session.totals.clicks ? "" : textOf(tool.bench).compareNote),
  more: (tool) => (
    <Button action="shuffle" disabled={tool.bench.session.totals.clicks < 2} onPress={() => tool.shuffle()}>
      {textOf(tool.bench).shuffle}
    </Button>
  ),
};
