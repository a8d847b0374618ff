import type { VNode } from "preact";
import type { Appearance } from "../../parts/board/appearance.js";
import { commonText } from "../../parts/language/common.js";
import { degrees } from "../../parts/language/language.js";
import { appearanceOf, Gain, playStyles, playView } from "../play/index.js";
import type { Challenge } from "./challenge.js";
import { drawClue } from "./deduction.js";
import { Stars } from "./stars.js";
import { levelText } from "./strings.js";
import styles from "./styles.css";

export { Challenge, recordsOf } from "./challenge.js";
export { Stars };

export const challengeStyles = [playStyles, styles];

export function challengeView(challenge: Challenge, offer: VNode | false): VNode {
  const { play, marks, clue } = challenge;
  const plain = appearanceOf(play);
  const appearance: Appearance = {
    ...plain,
    ringed: challenge.info.target === null && clue ? [] : plain.ringed,
    goal: marks,
    over(pen) {
      if (clue) drawClue(pen, plain, clue);
      else plain.over?.(pen);
    },
  };
  const score =
    challenge.info.target === null ? (
      <Closeness challenge={challenge} appearance={appearance} />
    ) : (
      <Score challenge={challenge} />
    );
  const about = (dial: number): string | undefined =>
    marks && levelText[play.host.language].mark(marks[dial] ?? 0);
  return playView(play, { score, offer, appearance, about });
}

function Score({ challenge }: { challenge: Challenge }): VNode {
  const { play, info } = challenge;
  const { language } = play.host;
  const [shown, target] = [play.shownDegrees, info.target ?? 1];
  return (
    <div class={challenge.won ? "score won" : "score"} part="score">
      <b class="figure">{degrees(shown)}</b>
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
    </div>
  );
}

/** For a riddle or a way home: how many needles are on their marks. */
function Closeness({ challenge, appearance }: { challenge: Challenge; appearance: Appearance }): VNode {
  const { play, marks = [], info } = challenge;
  const { language } = play.host;
  const [text, common] = [levelText[language], commonText[language]];
  const { totals, player } = play.session;
  const right = marks.filter((mark, dial) => mark === appearance.directions[dial]).length;
  return (
    <div class={challenge.won ? "score won" : "score"} part="score">
      <b class="figure">
        {right}/{marks.length}
      </b>
      <p>
        <span>{totals.stepsLeft === null ? text.par(info.thresholds[2] ?? 0) : text.onMarks}</span>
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
