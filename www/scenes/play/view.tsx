import type { VNode } from "preact";
import type { Appearance } from "../../parts/board/appearance.js";
import { Board } from "../../parts/board/board.js";
import { centreOf, extent } from "../../parts/board/geometry.js";
import { Button } from "../../parts/controls/button.js";
import { Icon } from "../../parts/controls/icon.js";
import { commonText } from "../../parts/language/common.js";
import { degrees } from "../../parts/language/language.js";
import { HistoryButtons } from "../../parts/scene/history-buttons.js";
import { appearanceOf } from "./appearance.js";
import { noteFor } from "./note.js";
import type { Play } from "./state.js";
import { playText, signed } from "./strings.js";
import { UsedClicks } from "./used-clicks.js";

/** The bar runs a little past the target, so that a win is seen to cross it. */
const BAR_OVER_TARGET = 1.08;
/** Skip is offered only for a wait that is worth skipping. */
const SKIPPABLE_TURNS = 8;

/** What a level puts in place of the usual, or adds. */
interface Parts {
  score?: VNode;
  appearance?: Appearance;
  /** Shown once the last chain has settled. */
  offer?: VNode | false;
  about?(dial: number): string | undefined;
}

export function playView(
  play: Play,
  { score, offer, appearance = appearanceOf(play), about }: Parts = {},
): VNode {
  const { session } = play;
  const { language } = play.host;
  const text = playText[language];
  const remarks = (dial: number): string =>
    [
      play.counts[dial] && commonText[language].clicks(play.counts[dial]),
      play.locked.includes(dial) && text.locked,
      about?.(dial),
    ]
      .filter(Boolean)
      .join(", ");
  return (
    <>
      {play.host.shows("score") && (score ?? <Score play={play} />)}
      <Board
        appearance={appearance}
        host={play.host}
        board={session.totals.board}
        onPress={(dial) => play.tap(dial)}
        grip={play.hand}
        about={remarks}
      >
        {play.teaches && play.host.shows("note") && <Teaching play={play} />}
      </Board>
      {play.host.shows("note") && <Note play={play} offer={offer} />}
      {play.host.shows("clicks") && <UsedClicks play={play} />}
      <div class="actions" part="controls">
        <HistoryButtons scene={play} canRestart={play.canRestart} />
        {play.host.shows("hint") && (
          <Button
            action="hint"
            once
            look="primary"
            label={text.hintLabels[play.coach.grade]}
            disabled={play.won}
            onPress={() => play.askForHint()}
          >
            {text.hintGrades[play.coach.grade]}
          </Button>
        )}
      </div>
    </>
  );
}

/** A finger that slides from the last click towards the middle. */
function Teaching({ play }: { play: Play }): VNode {
  const { setup } = play.session;
  const [width, height] = extent(setup);
  const [x, y] = centreOf(setup, Math.max(0, play.counts.findLastIndex(Boolean)));
  const style = {
    "--x": `${(100 * x) / width}%`,
    "--y": `${(100 * y) / height}%`,
    "--slide": `${(x > width / 2 ? -100 : 100) / width}%`,
  };
  return (
    <div class="teaching" style={style}>
      <p>{playText[play.host.language].teach(play.hand.mustHold)}</p>
    </div>
  );
}

/** What the click under the finger would add or lose. */
export function Gain({ play: { hand, session } }: { play: Play }): VNode | null {
  const isShown = hand.outlook && session.player.caughtUp && hand.aimed !== hand.lifted?.dial;
  return isShown ? <b class="gain">{signed(hand.outlook?.gain ?? 0)}</b> : null;
}

function Score({ play }: { play: Play }): VNode {
  const { setup, totals } = play.session;
  const { language } = play.host;
  const score = play.shownDegrees;
  const common = commonText[language];
  return (
    <div class={play.won ? "score won" : "score"} part="score">
      <b class="figure">{degrees(score)}</b>
      <p>
        <Gain play={play} />
        {setup.target !== null && <span>{playText[language].of(setup.target)}</span>}
        <b>
          {totals.stepsLeft === null ? common.clicks(totals.clicks) : common.clicksLeft(totals.stepsLeft)}
        </b>
      </p>
      {setup.target !== null && (
        <div
          class="meter"
          style={{
            "--target": 1 / BAR_OVER_TARGET,
            "--filled": Math.min(1, score / setup.target / BAR_OVER_TARGET),
          }}
        />
      )}
    </div>
  );
}

function Note({ play, offer }: { play: Play; offer?: VNode | false }): VNode {
  const { session } = play;
  const { hint } = play.coach;
  const { lifted } = play.hand;
  const { language } = play.host;
  const { caughtUp, frame } = session.player;
  const [lead, rest] = noteFor(play, caughtUp);
  const waiting = !caughtUp && session.totals.turns - frame.chainStart >= SKIPPABLE_TURNS;
  return (
    <div class={caughtUp && play.won ? "note won" : "note"} part="note">
      <p>
        <b>{lead}</b> {rest}
      </p>
      {waiting && (
        <Button action="skip" look="small" onPress={() => session.skip()}>
          {commonText[language].skip}
        </Button>
      )}
      {play.coach.progress !== undefined && (
        <Button
          action="stop"
          look="small"
          onPress={() => {
            play.coach.dropHint();
            play.host.redraw();
          }}
        >
          {commonText[language].stop}
        </Button>
      )}
      {lifted && lifted.by !== "drag" && (
        <Button action="put-back" look="small" onPress={() => play.hand.drop()}>
          {playText[language].cancel}
        </Button>
      )}
      {caughtUp && !lifted && !hint && play.coach.progress === undefined && (
        <AfterGame play={play} offer={offer} />
      )}
      {hint && !hint.winnable && !lifted && (
        <Button action="take-back" look="small" onPress={() => play.followHint()}>
          {playText[language].takeBackNow}
        </Button>
      )}
    </div>
  );
}

/** The replay, and after a loss the way to the levels. */
function AfterGame({ play, offer }: { play: Play; offer?: VNode | false }): VNode {
  const { host, session } = play;
  const text = playText[host.language];
  const offersLevels = session.setup.classic && session.totals.status === "lost" && host.site;
  return (
    <>
      {session.totals.stepsLeft === 0 && session.totals.clicks > 1 && session.setup.target !== null && (
        <Button action="replay" label={text.replay} onPress={() => play.replay()}>
          <Icon name="watch" />
        </Button>
      )}
      {offer}
      {offersLevels && (
        <a
          class="button"
          part="button"
          data-action="levels"
          href={new URL("#levels", host.site).href}
          title={text.levelsAbout}
        >
          {text.levels}
        </a>
      )}
    </>
  );
}
