import type { VNode } from "preact";
import { Board } from "../../parts/board/board.js";
import { Button } from "../../parts/controls/button.js";
import { Icon } from "../../parts/controls/icon.js";
import { commonText } from "../../parts/language/common.js";
import { HistoryButtons } from "../../parts/scene/history-buttons.js";
import { sceneCode } from "../../parts/scene/kind.js";
import { List } from "./list.js";
import { openSend } from "./send.js";
import { KINDS, Maker } from "./state.js";
import { makeText } from "./strings.js";
import styles from "./styles.css";

const SIZES = ["2x2", "2x3", "3x3", "3x4", "4x4", "4x5", "5x5"];
const TAPS = ["turn", "lock", "click"] as const;

export const code = sceneCode({
  open: (description, host, shelf) => new Maker(description, host, shelf),
  view,
  bar,
  styles: [styles],
});

function view(maker: Maker): VNode {
  if (maker.show === "list") return <List maker={maker} />;
  const { host, appearance, locked, puzzle, draft } = maker;
  const [text, common] = [makeText[host.language], commonText[host.language]];
  const [lead, rest] = maker.note;
  const counts = maker.session.game.counts().flat();
  const about = (dial: number): string =>
    locked.includes(dial) ? text.locked : counts[dial] ? common.clicks(counts[dial]) : "";
  const send = (): void => {
    const level = maker.keep();
    if (level) openSend(host, level, maker.send, host.site ? () => host.share() : undefined);
  };
  return (
    <>
      {host.shows("tools") && (
        <fieldset class="choice taps" aria-label={text.tap}>
          {TAPS.map((show) => (
            <Button
              key={show}
              action={show}
              pressed={maker.show === show}
              onPress={() => maker.choose({ show })}
            >
              {text.taps[show]}
            </Button>
          ))}
        </fieldset>
      )}
      <Board {...{ appearance, host, about }} board={maker.board} onPress={(dial) => maker.tap(dial)} />
      {host.shows("note") && (
        <div class="note" part="note">
          <p>
            <b>{lead}</b> {rest}
          </p>
        </div>
      )}
      {host.shows("tools") && (
        <fieldset class="choice kinds" aria-label={text.kind}>
          {KINDS.map((kind) => (
            <Button
              key={kind}
              action={`as-${kind}`}
              pressed={maker.send === kind}
              onPress={() => maker.choose({ send: kind })}
            >
              {text.kinds[kind]}
            </Button>
          ))}
        </fieldset>
      )}
      <div class="actions" part="controls">
        <HistoryButtons
          scene={maker}
          canRestart={Boolean(draft.clicks || draft.cells) || /[RDL]/.test(draft.start)}
        />
        {!host.isBare && (
          <Button action="send-puzzle" look="primary" disabled={!puzzle} onPress={send}>
            {text.send}
          </Button>
        )}
      </div>
    </>
  );
}

function bar(maker: Maker): VNode {
  const text = makeText[maker.host.language];
  const { size } = maker.session.setup;
  const isListing = maker.show === "list";
  return (
    <div class="making">
      <b>{isListing ? text.mine : text.title}</b>
      {!isListing && (
        <select
          data-action="size"
          aria-label={text.size}
          value={size}
          onChange={({ currentTarget }) => maker.resize(currentTarget.value)}
        >
          {[...new Set([...SIZES, size])].map((each) => (
            <option key={each} value={each}>
              {each.replace("x", "×")}
            </option>
          ))}
        </select>
      )}
      <Button
        action="my-puzzles"
        label={text.mine}
        pressed={isListing}
        onPress={() => maker.choose({ show: isListing ? "click" : "list" })}
      >
        <Icon name="chapters" />
      </Button>
    </div>
  );
}
