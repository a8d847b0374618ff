import type { ComponentChildren } from "preact";
import { Button } from "../../../../parts/controls/button.js";
import type { Session } from "../../../../parts/playback/session.js";
import type { ToolCode, Watched } from "../../../../parts/workbench/tool.js";
import { bothBoards, comparison } from "../../shared/pair-view.js";
import { TwoOrders } from "./state.js";
import { textOf } from "./strings.js";
import styles from "./styles.css";

const MOST_PICTURED = 12;

/** A little picture of each click, in the order in which they are made, where there are few enough. */
function inOrder({ game, setup, totals, player }: Watched | Session, name: string): ComponentChildren {
  if (totals.clicks === 0 || totals.clicks > MOST_PICTURED) return name;
  const { rows, columns } = setup;
  return (
    <span
      class="sequence"
      style={{ "--clicks": Math.max(totals.clicks, 6) }}
      role="img"
      aria-label={`${name}: ${game.clicksText()}`}
    >
      {game.state().clicks.map(([row, column], index) => (
        <svg
          key={index}
          class={index === player.frame.begun - 1 && !player.caughtUp ? "now" : undefined}
          viewBox={`-0.3 -0.3 ${columns + 0.6} ${rows + 0.6}`}
          aria-hidden="true"
        >
          <rect x={-0.3} y={-0.3} width={columns + 0.6} height={rows + 0.6} rx={0.6} />
          <circle cx={column + 0.5} cy={row + 0.5} r={0.74} />
        </svg>
      ))}
    </span>
  );
}

export const code: ToolCode<TwoOrders> = {
  make: TwoOrders,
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
