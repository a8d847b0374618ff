import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { CopyBox } from "../../parts/controls/copy-box.js";
import { type SceneCode, sceneCode } from "../../parts/scene/kind.js";
import { type Challenges, Daily } from "./state.js";
import { dailyText } from "./strings.js";
import styles from "./styles.css";

export function codeOn(challenges: Challenges): SceneCode {
  return sceneCode({
    open: (description, host, shelf) => new Daily(description, host, shelf, challenges),
    view: (daily) => (
      <>
        {challenges.challengeView(daily.challenge, offer(daily))}
        {daily.sharing && <Result daily={daily} />}
      </>
    ),
    bar: ({ host, challenge }) => (
      <h2 class="dateline">
        {dailyText[host.language].daily} <span>{challenge.info.name}</span>
      </h2>
    ),
    styles: [...challenges.challengeStyles, styles],
  });
}

/** The result is offered between games, and not in the middle of one. */
function offer(daily: Daily): VNode | false {
  const { best, challenge, host } = daily;
  const isBetweenGames = challenge.isOver || challenge.play.session.totals.clicks === 0;
  return (
    best !== undefined &&
    isBetweenGames && (
      <Button action="result" look="small" pressed={daily.sharing} onPress={() => daily.toggleSharing()}>
        {dailyText[host.language].share}
      </Button>
    )
  );
}

/** It gives away neither the clicks nor the best score. */
function Result({ daily: { best, challenge, host } }: { daily: Daily }): VNode {
  const { language, site } = host;
  const text = dailyText[language];
  const { name, target } = challenge.info;
  const share = Math.floor((100 * (best?.degrees ?? 0)) / (target ?? 1));
  const lines = [text.result(name, best?.stars ?? 0, share), site && new URL(`#daily/${name}`, site).href];
  return (
    <div class="result">
      <CopyBox label={text.share} value={lines.filter(Boolean).join("\n")} language={language} rows={3} />
    </div>
  );
}
