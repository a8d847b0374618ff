import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Glyph } from "../../parts/board/glyph.js";
import { useBackToClose } from "../../parts/controls/back.js";
import { Button } from "../../parts/controls/button.js";
import { Icon } from "../../parts/controls/icon.js";
import { commonText } from "../../parts/language/common.js";
import { degrees } from "../../parts/language/language.js";
import { engine, using } from "../../wasm/engine.js";
import { answerOf } from "../../wasm/problem.js";
import type { Made } from "./collection.js";
import { openSend } from "./send.js";
import type { Maker } from "./state.js";
import { makeText } from "./strings.js";

export function List({ maker }: { maker: Maker }): VNode {
  const { host, collection } = maker;
  const text = makeText[host.language];
  const close = (): void => maker.choose({ show: "click" });
  useBackToClose(host.ownsPage, close);
  return (
    <>
      <div class="made">
        {collection.puzzles.map((made) => (
          <Entry key={made.level} maker={maker} made={made} />
        ))}
        {collection.puzzles.length === 0 && <p class="none">{text.none}</p>}
      </div>
      <div class="actions" part="controls">
        <Button action="undo" disabled={!maker.canUndo} onPress={() => maker.undo()}>
          {commonText[host.language].undo}
        </Button>
        <Button action="board" look="primary" onPress={close}>
          {text.back}
        </Button>
      </div>
    </>
  );
}

/** Shows the board that the maker's clicks led to. One that is damaged can only be deleted. */
function Entry({ maker, made }: { maker: Maker; made: Made }): VNode {
  const { host } = maker;
  const text = makeText[host.language];
  const { level, start, clicks, send } = made;
  const play = () =>
    using(new engine.game.Game({ start }), (game) => {
      game.play(clicks);
      return game.totals();
    });
  const totals = useMemo(() => answerOf(play).value, [start, clicks]);
  return (
    <section data-level={level}>
      {totals && <Glyph board={totals.board} />}
      <p>{totals && (send === "riddle" ? text.kinds.riddle : degrees(totals.degrees))}</p>
      <Button action="send-again" look="small" disabled={!totals} onPress={() => openSend(host, level, send)}>
        {text.send}
      </Button>
      <Button
        action="edit"
        look="quiet"
        label={text.edit}
        disabled={!totals}
        onPress={() => maker.edit(made)}
      >
        <Icon name="pen" />
      </Button>
      <Button action="delete" look="quiet" once label={text.delete} onPress={() => maker.delete(made)}>
        <Icon name="close" />
      </Button>
    </section>
  );
}
