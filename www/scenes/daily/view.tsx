import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../parts/controls/button.js";
import { CopyBox } from "../../parts/controls/copy-box.js";
import { Icon } from "../../parts/controls/icon.js";
import { LocalNote } from "../../parts/controls/local-note.js";
import pagerStyles from "../../parts/controls/pager.css";
import { siteToShare } from "../../parts/qr/site.js";
import { type SceneCode, sceneCode } from "../../parts/scene/kind.js";
import type { Challenges } from "../levels/index.js";
import { Calendar } from "./calendar.js";
import { dayAfter, today } from "./dates.js";
import { PUZZLES } from "./puzzles.js";
import { Daily } from "./state.js";
import { dailyText } from "./strings.js";
import styles from "./styles.css";

/** A timer set for midnight would sleep with the phone. */
const CLOCK_MILLISECONDS = 15_000;

export function codeOn(challenges: Challenges): SceneCode {
  return sceneCode({
    open: (description, host, shelf) => new Daily(description, host, shelf, challenges),
    view: (daily) => (
      <>
        <NewDay daily={daily} />
        {daily.showingCalendar ? (
          <Calendar daily={daily} Stars={challenges.Stars} />
        ) : (
          challenges.challengeView(daily.challenge, offer(daily))
        )}
        {!daily.showingCalendar && <Onward daily={daily} />}
        {daily.sharing && !daily.showingCalendar && <Result daily={daily} />}
      </>
    ),
    bar,
    styles: [pagerStyles, ...challenges.challengeStyles, styles],
  });
}

function bar(daily: Daily): VNode {
  const { date } = daily;
  const text = dailyText[daily.host.language];
  return (
    <div class="dateline">
      <Button action="calendar" pressed={daily.showingCalendar} onPress={() => daily.toggleCalendar()}>
        <Icon name="days" />
        <span class="unseen">{text.calendar}</span>
        <time dateTime={date}>
          <small>{date.slice(0, 5)}</small>
          {date.slice(5)}
        </time>
      </Button>
      <fieldset class="puzzles" aria-label={text.puzzles}>
        {PUZZLES.map((puzzle) => (
          <Button
            key={puzzle}
            action={`daily-${puzzle}`}
            pressed={puzzle === daily.puzzle}
            onPress={() => daily.switchTo(puzzle)}
          >
            {text.puzzle[puzzle]}
          </Button>
        ))}
      </fieldset>
    </div>
  );
}

function NewDay({ daily }: { daily: Daily }): VNode | null {
  const text = dailyText[daily.host.language];
  useEffect(() => {
    let seen = today();
    const look = (): void => {
      if (seen !== today()) daily.host.redraw();
      seen = today();
    };
    const timer = setInterval(look, CLOCK_MILLISECONDS);
    const listeners = new AbortController();
    for (const type of ["visibilitychange", "focus"])
      addEventListener(type, look, { capture: true, signal: listeners.signal });
    return () => {
      clearInterval(timer);
      listeners.abort();
    };
  }, [daily]);
  const { reminder } = daily;
  if (!reminder || daily.showingCalendar) return null;
  return (
    <div class="notice new-day" role="status">
      <p>{text[reminder]}</p>
      <Button action="new-day" look="primary" onPress={() => daily.goTo(today(), "auto")}>
        {text.today}
      </Button>
    </div>
  );
}

/** The result is offered between games, and not in the middle of one. */
function offer(daily: Daily): VNode | false {
  const { best, challenge, host } = daily;
  const isBetweenGames = challenge.isOver || challenge.play.session.totals.clicks === 0;
  return (
    best !== undefined &&
    isBetweenGames && (
      <Button
        action="result"
        look={challenge.won && !daily.remaining && !daily.sharing ? "primary" : "small"}
        pressed={daily.sharing}
        onPress={() => daily.toggleSharing()}
      >
        {dailyText[host.language].share}
      </Button>
    )
  );
}

/** It gives away neither the clicks nor the best score. */
function Result({ daily }: { daily: Daily }): VNode {
  const { best, challenge, date, streak } = daily;
  const [{ language }, site] = [daily.host, siteToShare(daily.host)];
  const text = dailyText[language];
  const share = Math.floor((100 * (best?.degrees ?? 0)) / (challenge.info.target ?? 1));
  const effort = daily.records.progress.effort(challenge.name);
  const line = [
    daily.puzzle === "riddle" ? text.riddleResult(date) : text.result(date, best?.stars ?? 0, share),
    daily.isPerfect && text.perfect,
    effort && text.effort(effort.moves, effort.hinted),
    date >= dayAfter(today(), -1) && daily.counts(date) && streak > 1 && text.inARow(streak),
  ];
  const lines = [line.filter(Boolean).join(" · "), site && new URL(`#daily/${challenge.name}`, site).href];
  return (
    <div class="result">
      <CopyBox label={text.share} value={lines.filter(Boolean).join("\n")} language={language} rows={3} />
      {site && <LocalNote address={site} language={language} />}
    </div>
  );
}

/** Once there is a result, the date's other puzzle. After a win it is the main step. */
function Onward({ daily }: { daily: Daily }): VNode | null {
  const { remaining, challenge, best } = daily;
  if (!remaining || !best || !challenge.hasResult || !challenge.play.session.player.caughtUp || daily.sharing)
    return null;
  const text = dailyText[daily.host.language];
  return (
    <div class={challenge.won ? "onward main" : "onward"}>
      <Button
        action="other-puzzle"
        once
        look={challenge.won ? "primary" : undefined}
        onPress={() => daily.switchTo(remaining)}
      >
        {(challenge.won ? text.onward : text.puzzle)[remaining]}
        <Icon name="step" />
      </Button>
    </div>
  );
}
