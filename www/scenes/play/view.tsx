import type { VNode } from "preact";
import type { Appearance } from "../../parts/board/appearance.js";
import { Board } from "../../parts/board/board.js";
import { centreOf, extent } from "../../parts/board/geometry.js";
import { Button } from "../../parts/controls/button.js";
import { commonText } from "../../parts/language/common.js";
import { degrees } from "../../parts/language/language.js";
import { HistoryButtons } from "../../parts/scene/history-buttons.js";
import { appearanceOf } from "./appearance.js";
import { AfterGame, ChallengeButton, WhyItScored } from "./ending.js";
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
  /** How many of each dial's clicks came with the level. */
  given?: number[];
  /** A further button, and what it puts over the used clicks and in place of a click while it is pressed. */
  tool?: {
    button: VNode;
    row?: VNode;
    tap?(dial: number): void;
    key(event: KeyboardEvent, dial: number): boolean;
  };
}

export function playView(
  play: Play,
  { score, offer, appearance = appearanceOf(play), about, given, tool }: Parts = {},
): VNode {
  const { session } = play;
  const { language } = play.host;
  const text = playText[language];
  const isSendable = play.won && session.player.caughtUp && play.canBeSent && !play.host.isBare;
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
        onPress={tool?.tap ?? ((dial) => play.tap(dial))}
        onKey={tool?.key}
        grip={tool?.tap ? undefined : play.hand}
        about={remarks}
      >
        {play.host.shows("note") && !tool?.tap && <Teaching play={play} />}
      </Board>
      {play.host.shows("note") && <Note play={play} offer={offer} />}
      {(play.host.shows("clicks") || tool?.row) && <UsedClicks play={play} given={given} cover={tool?.row} />}
      <div class="actions" part="controls">
        {!play.host.isBare && tool?.button}
        <HistoryButtons scene={play} canRestart={play.canRestart} />
        {isSendable && <ChallengeButton play={play} isMain={!offer} />}
        {play.host.shows("hint") && !isSendable && (
          <Button
            action="hint"
            once
            look="primary"
            label={play.referee?.previews === false ? text.lookAhead : text.hintLabels[play.coach.grade]}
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

/** How to go on with the gesture under way, or else at a loss a finger that slides a click towards the middle. */
function Teaching({ play }: { play: Play }): VNode | null {
  const { setup } = play.session;
  const text = playText[play.host.language];
  const { lifted, aimedBy, aimed = -1 } = play.hand;
  const gesture = lifted ? lifted.by : aimedBy === "key" ? play.counts[aimed] && "focus" : aimedBy;
  const tip = gesture && text.gestures[gesture];
  if (tip) return <p class="gesture">{tip}</p>;
  if (!play.teaches) return null;
  const [width, height] = extent(setup);
  const [x, y] = centreOf(setup, Math.max(0, play.counts.findLastIndex(Boolean)));
  const style = {
    "--x": `${(100 * x) / width}%`,
    "--y": `${(100 * y) / height}%`,
    "--slide": `${(x > width / 2 ? -100 : 100) / width}%`,
  };
  return (
    <div class="teaching" style={style}>
      <p class="gesture">{text.teach(play.hand.mustHold)}</p>
    </div>
  );
}

/** What the click under the finger would add or lose. */
export function Gain({ play: { hand, session } }: { play: Play }): VNode | null {
  const isShown = hand.outlook && session.player.caughtUp && hand.aimed !== hand.lifted?.dial;
  return isShown ? <b class="gain">{signed(hand.outlook?.gain ?? 0)}</b> : null;
}

function Score({ play }: { play: Play }): VNode {
  const { totals } = play.session;
  const {
    target,
    host: { language },
  } = play;
  const score = play.shownDegrees;
  const common = commonText[language];
  return (
    <div class={play.won ? "score won" : "score"} part="score">
      <b class="figure">{degrees(score)}</b>
      <p>
        <Gain play={play} />
        {target !== null && <span>{playText[language].of(target)}</span>}
        <b>
          {totals.stepsLeft === null ? common.clicks(totals.clicks) : common.clicksLeft(totals.stepsLeft)}
        </b>
      </p>
      {target !== null && (
        <div
          class="meter"
          style={{
            "--target": 1 / BAR_OVER_TARGET,
            "--filled": Math.min(1, score / target / BAR_OVER_TARGET),
          }}
        />
      )}
      <WhyItScored play={play} />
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
