import type { ComponentChildren, VNode } from "preact";
import { Board } from "../../../parts/board/board.js";
import { CountTable } from "../../../parts/controls/count-table.js";
import { Captioned } from "../../../parts/controls/figures.js";
import { benchText } from "../../../parts/workbench/strings.js";
import type { Pair } from "./pair.js";

export function bothBoards(
  { bench, twin }: Pair,
  first: ComponentChildren,
  captions: ComponentChildren[],
): VNode {
  const { pending, board } = twin.player.frame;
  return (
    <div class="pair">
      <Captioned caption={captions[0]}>{first}</Captioned>
      <Captioned caption={captions[1]}>
        <Board
          appearance={{ ...twin.appearance(), fading: undefined, badges: pending }}
          host={bench.host}
          board={board}
        />
      </Captioned>
    </div>
  );
}

/** Both odometers, and once both have finished, how they compare. */
export function comparison({ bench, twin, verdict }: Pair, meanwhile = ""): VNode {
  const { player, setup } = bench.session;
  const text = benchText(bench);
  const [first, second] = [player.frame, twin.player.frame];
  return (
    <>
      <div class="cards">
        {[first, second].map(({ odometer }, side) => (
          <Captioned key={side} caption={text.odometer}>
            <CountTable counts={odometer} columns={setup.columns} label={`${text.odometer} ${side + 1}`} />
          </Captioned>
        ))}
      </div>
      <p class={verdict ? "say good" : "say"}>{verdict ?? (meanwhile || null)}</p>
    </>
  );
}
