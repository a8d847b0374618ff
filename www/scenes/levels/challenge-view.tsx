import type { VNode } from "preact";
import { commonText } from "../../parts/language/common.js";
import { degrees } from "../../parts/language/language.js";
import { playStyles, playView } from "../play/index.js";
import type { Challenge } from "./challenge.js";
import { Stars } from "./stars.js";
import { levelText } from "./strings.js";
import styles from "./styles.css";

export { Challenge, recordsOf } from "./challenge.js";

export const challengeStyles = [playStyles, styles];

export function challengeView(challenge: Challenge, offer: VNode | false): VNode {
  return playView(challenge.play, { score: <Score challenge={challenge} />, offer });
}

function Score({ challenge }: { challenge: Challenge }): VNode {
  const { session, host, maker } = challenge.play;
  const { language } = host;
  const [text, common] = [levelText[language], commonText[language]];
  const { totals, player } = session;
  const { thresholds, target } = challenge.info;
  const shown = player.frame.degrees;
  const home = player.caughtUp ? challenge.stars : 0;
  const lit = target === null ? home : thresholds.filter((least) => shown >= least).length;
  return (
    <div class={challenge.won ? "score won" : "score"} part="score">
      <b class="figure">{target === null ? common.clicks(totals.clicks) : degrees(shown)}</b>
      <p>
        {target === null ? (
          <span>{text.par(thresholds[2] ?? 0)}</span>
        ) : (
          <b>{common.clicksLeft(totals.stepsLeft ?? 0)}</b>
        )}
        <Stars count={maker ? 0 : lit} language={language} />
      </p>
      {target !== null && (
        <div class="meter marked" style={{ "--filled": Math.min(1, shown / target) }}>
          {thresholds.map((least) => (
            <i key={least} title={degrees(least)} style={{ left: `${(100 * least) / target}%` }} />
          ))}
        </div>
      )}
    </div>
  );
}
