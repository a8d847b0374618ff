import type { ComponentChildren, VNode } from "preact";
import { Board } from "../../../parts/board/board.js";
import { Button } from "../../../parts/controls/button.js";
import { CountTable } from "../../../parts/controls/count-table.js";
import { Captioned } from "../../../parts/controls/figures.js";
import type { Session } from "../../../parts/playback/session.js";
import type { FourForOne, Pair, TwoOrders } from "../tools/pair.js";

const MOST_PICTURED = 12;

function bothBoards({ lab, twin }: Pair, first: ComponentChildren, captions: ComponentChildren[]): VNode {
  const { pending, board } = twin.player.frame;
  return (
    <div class="pair">
      <Captioned caption={captions[0]}>{first}</Captioned>
      <Captioned caption={captions[1]}>
        <Board
          appearance={{ ...twin.appearance(), fading: undefined, badges: pending }}
          host={lab.host}
          board={board}
        />
      </Captioned>
    </div>
  );
}

/** Both odometers, and once both have finished, how they compare. */
function comparison({ lab, twin }: Pair, waiting: string): VNode {
  const { session, text } = lab;
  const [first, second] = [session.player.frame, twin.player.frame];
  const sameTurns = first.odometer.join() === second.odometer.join();
  const verdict =
    first.board !== second.board ? text.differentEnd : sameTurns ? text.sameEnd : text.sameBoard;
  const finished = session.player.caughtUp && first.turn > 0;
  return (
    <>
      <div class="cards">
        {[first, second].map(({ odometer }, side) => (
          <Captioned key={side} caption={text.odometer}>
            <CountTable
              counts={odometer}
              columns={session.setup.columns}
              label={`${text.odometer} ${side + 1}`}
            />
          </Captioned>
        ))}
      </div>
      <p class={finished ? "say good" : "say"}>{finished ? verdict : !lab.presenting && waiting}</p>
    </>
  );
}

/** A little picture of each click, in the order in which they are made, where there are few enough. */
function inOrder({ game, setup, totals, player }: Session, name: string): ComponentChildren {
  if (totals.clicks === 0 || totals.clicks > MOST_PICTURED) return name;
  const [width, { begun }] = [setup.columns + 1, player.frame];
  return (
    <svg
      class="sequence"
      viewBox={`0 0 ${width * Math.max(totals.clicks, 6)} ${setup.rows}`}
      role="img"
      aria-label={`${name}: ${game.clicksText()}`}
    >
      {game.state().clicks.map(([row, column], index) => (
        <g
          key={index}
          class={index === begun - 1 && !player.caughtUp ? "now" : undefined}
          transform={`translate(${index * width + 0.5})`}
        >
          <rect width={setup.columns} height={setup.rows} rx={0.6} />
          <circle cx={column + 0.5} cy={row + 0.5} r={0.6} />
        </g>
      ))}
    </svg>
  );
}

export const compareView = {
  stage(tool: TwoOrders, board: ComponentChildren): VNode {
    const { session, text } = tool.lab;
    const names = [text.firstOrder, text.secondOrder];
    return bothBoards(
      tool,
      board,
      [session, tool.twin].map((each, side) => inOrder(each, names[side] ?? "")),
    );
  },
  panel(tool: TwoOrders): VNode {
    const { session, text, presenting } = tool.lab;
    return (
      <>
        {comparison(tool, text.compareNote)}
        {!presenting && (
          <Button action="shuffle" disabled={session.totals.clicks < 2} onPress={() => tool.shuffle()}>
            {text.shuffle}
          </Button>
        )}
      </>
    );
  },
};

export const fourView = {
  stage(tool: FourForOne, board: ComponentChildren): VNode {
    const { text } = tool.lab;
    return bothBoards(tool, board, [text.fourClicks, text.oneEach]);
  },
  panel: (tool: FourForOne): VNode => comparison(tool, tool.lab.text.fourNote),
};
