import type { ComponentChildren, VNode } from "preact";
import { Board } from "../../../parts/board/board.js";
import { nameOf } from "../../../parts/board/geometry.js";
import { Button } from "../../../parts/controls/button.js";
import { CountTable } from "../../../parts/controls/count-table.js";
import { Captioned } from "../../../parts/controls/figures.js";
import type { FourForOne, Pair, TwoOrders } from "../tools/pair.js";

function bothBoards({ lab, twin }: Pair, first: ComponentChildren, captions: string[]): VNode {
  const { pending, board } = twin.player.frame;
  return (
    <div class="pair">
      <Captioned caption={captions[0]}>{first}</Captioned>
      <Captioned caption={captions[1]}>
        <Board
          picture={{ ...twin.picture(), fading: undefined, badges: pending }}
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

export const compareView = {
  stage(tool: TwoOrders, board: ComponentChildren): VNode {
    const { session, text } = tool.lab;
    const orders = [session, tool.twin].map(({ game }) => game.clicksText());
    const legible = orders.every((order) => order && order.length <= 40);
    return bothBoards(tool, board, legible ? orders : [text.firstOrder, text.secondOrder]);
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
    const { session, text } = tool.lab;
    return bothBoards(tool, board, [text.fourClicks(nameOf(session.setup, tool.dial)), text.oneEach]);
  },
  panel: (tool: FourForOne): VNode => comparison(tool, tool.lab.text.fourNote),
};
