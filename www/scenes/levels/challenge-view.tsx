import type { VNode } from "preact";
import type { Appearance } from "../../parts/board/appearance.js";
import { drawBadge } from "../../parts/board/draw.js";
import { centreOf, dialAt } from "../../parts/board/geometry.js";
import type { Pen } from "../../parts/board/pen.js";
import { commonText } from "../../parts/language/common.js";
import { degrees } from "../../parts/language/language.js";
import { appearanceOf, Gain, playStyles, playView, WhyItScored } from "../play/index.js";
import type { Challenge } from "./challenge.js";
import { challengeText } from "./challenge-strings.js";
import { drawClue } from "./deduction.js";
import { PencilButton, Strokes } from "./pencil-view.js";
import { Stars } from "./stars.js";
import styles from "./styles.css";

export { Challenge, recordsOf } from "./challenge.js";
export { riddleTip } from "./riddle-tip.js";
export { Stars };

export const challengeStyles = [playStyles, styles];

export function challengeView(challenge: Challenge, offer: VNode | false): VNode {
  const { play, marks, clue, pencil, given } = challenge;
  const { language } = play.host;
  const text = challengeText[language];
  const plain = appearanceOf(play);
  const appearance: Appearance = {
    ...plain,
    ringed: clue ? [] : plain.ringed,
    aimed: clue ? dialAt(plain, clue.dial) : plain.aimed,
    goal: marks,
    over(pen) {
      drawGiven(pen, plain, given);
      if (clue) return drawClue(pen, plain, clue);
      pencil?.draw(pen);
      plain.over?.(pen);
    },
  };
  const score =
    challenge.info.target === null ? (
      <Closeness challenge={challenge} appearance={appearance} />
    ) : (
      <Score challenge={challenge} />
    );
  const notes = pencil?.notes;
  const about = (dial: number): string =>
    [
      marks && text.mark(marks[dial] ?? 0),
      given[dial] && play.counts[dial] && text.given,
      notes?.has(dial) && text.noted(notes.get(dial)),
    ]
      .filter(Boolean)
      .join(", ");
  const tool = pencil && {
    button: <PencilButton {...{ pencil, language }} />,
    key: (event: KeyboardEvent, dial: number) => pencil.type(event, dial),
    ...(pencil.stroke && {
      row: <Strokes {...{ pencil, language }} />,
      tap: (dial: number) => pencil.tap(dial),
    }),
  };
  return playView(play, { score, offer, appearance, about, given, tool });
}

/** Clicks that came with the level are grey. Beside the player's own on one dial, they stand to the left. */
function drawGiven(pen: Pen, appearance: Appearance, given: number[]): void {
  appearance.badges?.forEach((count, dial) => {
    const kept = Math.min(count, given[dial] ?? 0);
    if (kept === 0 || appearance.marked?.includes(dial)) return;
    const [x, y] = centreOf(appearance, dial);
    drawBadge(pen, [kept < count ? x - 0.32 : x, y], kept, pen.palette.line, pen.palette.ink);
    if (kept < count) drawBadge(pen, [x, y], count - kept, pen.palette.accent);
  });
}

function Score({ challenge }: { challenge: Challenge }): VNode {
  const { play, info } = challenge;
  const { language } = play.host;
  const [shown, target] = [play.shownDegrees, info.target ?? 1];
  return (
    <div class={challenge.won ? "score won" : "score"} part="score">
      <b class={shown < 10_000 ? "figure" : "figure long"}>{degrees(shown)}</b>
      <p>
        <Gain play={play} />
        <b>{commonText[language].clicksLeft(play.session.totals.stepsLeft ?? 0)}</b>
        <Stars
          count={play.maker ? 0 : info.thresholds.filter((least) => shown >= least).length}
          language={language}
        />
      </p>
      <div class="meter marked" style={{ "--filled": Math.min(1, shown / target) }}>
        {info.thresholds.map((least, star) => (
          <i key={star} title={degrees(least)} style={{ left: `${(100 * least) / target}%` }} />
        ))}
      </div>
      <WhyItScored play={play} />
    </div>
  );
}

/** For a riddle or a way home: how many needles are on their marks. */
function Closeness({ challenge, appearance }: { challenge: Challenge; appearance: Appearance }): VNode {
  const { play, marks = [], info } = challenge;
  const { language } = play.host;
  const [text, common] = [challengeText[language], commonText[language]];
  const { totals, player } = play.session;
  const isPerfectSoFar = challenge.isFlawless && play.canRestart && !challenge.isOver;
  const right = marks.filter((mark, dial) => mark === appearance.directions[dial]).length;
  return (
    <div class={challenge.won ? "score won" : "score"} part="score">
      <b class="figure">
        {right}/{marks.length}
      </b>
      <p>
        <span>
          {totals.stepsLeft === null
            ? text.par(info.thresholds[2] ?? 0)
            : isPerfectSoFar
              ? text.perfectSoFar
              : text.onMarks}
        </span>
        <b>
          {totals.stepsLeft === null ? common.clicks(totals.clicks) : common.clicksLeft(totals.stepsLeft)}
        </b>
        {totals.stepsLeft === null && (
          <Stars count={player.caughtUp && !play.maker ? challenge.stars : 0} language={language} />
        )}
      </p>
      <div class="meter marked close" style={{ "--filled": right / marks.length }} />
    </div>
  );
}
