import type { VNode } from "preact";
import { Board } from "../../parts/board/board.js";
import { Button } from "../../parts/controls/button.js";
import { Icon } from "../../parts/controls/icon.js";
import { commonText } from "../../parts/language/common.js";
import { degrees } from "../../parts/language/language.js";
import { HistoryButtons } from "../../parts/scene/history-buttons.js";
import { noteFor } from "./note.js";
import type { Play } from "./state.js";
import { playText } from "./strings.js";

/** The bar runs a little past the target, so that a win is seen to cross it. */
const BAR_OVER_TARGET = 1.08;
/** Skip is offered only for a wait that is worth skipping. */
const SKIPPABLE_TURNS = 8;

/** A level puts its own `score` in place of the usual one, and adds its `offer` once the last chain has settled. */
export function playView(play: Play, { score, offer }: { score?: VNode; offer?: VNode | false } = {}): VNode {
  const { session } = play;
  const { language } = play.host;
  const text = playText[language];
  return (
    <>
      {play.host.shows("score") && (score ?? <Score play={play} />)}
      <Board
        picture={play.picture()}
        host={play.host}
        board={session.totals.board}
        onPress={(dial) => play.press(dial)}
      />
      {play.host.shows("note") && <Note play={play} offer={offer} />}
      {play.host.shows("clicks") && <UsedClicks play={play} />}
      <div class="actions" part="controls">
        <HistoryButtons scene={play} canRestart={session.totals.clicks > 0} />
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

function Score({ play }: { play: Play }): VNode {
  const { setup, totals, player } = play.session;
  const { language } = play.host;
  const score = player.frame.degrees;
  const common = commonText[language];
  return (
    <div class={play.won ? "score won" : "score"} part="score">
      <b class="figure">{degrees(score)}</b>
      <p>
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
      {caughtUp && !hint && play.coach.progress === undefined && <AfterGame play={play} offer={offer} />}
      {hint && !hint.winnable && (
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
      {session.totals.stepsLeft === 0 && (
        <Button action="replay" label={text.replay} onPress={() => play.replay()}>
          <Icon name="again" />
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

function UsedClicks({ play }: { play: Play }): VNode {
  const text = playText[play.host.language];
  const { session, used } = play;
  const empty = Math.max(0, Math.min(session.totals.stepsLeft ?? 0, 20 - used.length));
  const takeOut = (event: Event, index: number): void => {
    // The last button goes with its click, so the keyboard moves to the one before, or to Undo.
    const button = event.currentTarget as HTMLElement;
    if (index === session.totals.clicks - 1) {
      const undo = button.closest(".scene")?.querySelector<HTMLElement>("[data-action=undo]");
      ((button.previousElementSibling as HTMLElement | null) ?? undo)?.focus({ preventScroll: true });
    }
    play.takeOut(index);
  };
  return (
    <fieldset
      class="used"
      part="clicks"
      aria-label={text.used}
      style={{ "--slots": Math.min(12, Math.max(10, session.setup.steps ?? 0)) }}
    >
      {used.map(({ index, place }, slot) => (
        <button
          key={slot}
          type="button"
          class={play.coach.hint?.takeBack.includes(index) ? "marked" : undefined}
          data-click={index}
          data-once
          aria-label={text.takeOut(index, place.join(","))}
          onClick={(event) => takeOut(event, index)}
          onPointerEnter={(event) => event.pointerType === "mouse" && play.pointAt(place)}
          onPointerLeave={() => play.pointAt()}
        >
          {place.join(",")}
        </button>
      ))}
      {Array.from({ length: empty }, (_, slot) => (
        <i key={`empty${slot}`} />
      ))}
    </fieldset>
  );
}
