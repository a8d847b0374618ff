import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useBackToClose } from "../../parts/controls/back.js";
import { Button } from "../../parts/controls/button.js";
import { Pager } from "../../parts/controls/pager.js";
import { LANGUAGES } from "../../parts/language/language.js";
import type { Challenges } from "../levels/index.js";
import { dateOf, partsOf, today, weekdayOf } from "./dates.js";
import { finishedOn, nameOf } from "./puzzles.js";
import type { Daily } from "./state.js";
import { latestDay } from "./streak.js";
import { dailyText } from "./strings.js";

const monthOf = (date: string): number => 12 * partsOf(date)[0] + partsOf(date)[1] - 1;
/** It was a Monday, with which the weeks begin. */
const MONDAY = Date.UTC(2024, 0, 1);
const DAY = 86_400_000;

/** A month of days to play, with their results, and the streak. */
export function Calendar({ daily, Stars }: { daily: Daily; Stars: Challenges["Stars"] }): VNode {
  const { language, ownsPage } = daily.host;
  useBackToClose(ownsPage, () => daily.toggleCalendar());
  const text = dailyText[language];
  const last = latestDay(today(), (day) => finishedOn(day, daily.records).length > 0);
  const [month, setMonth] = useState(Math.min(monthOf(daily.date), monthOf(last)));
  const date = (day: number): string => dateOf(0, month + 1, day);
  const inWords = (when: string | number, options: Intl.DateTimeFormatOptions): string =>
    new Date(when).toLocaleDateString(LANGUAGES[language].tag, { ...options, timeZone: "UTC" });
  const days = Array.from({ length: partsOf(dateOf(0, month + 2, 0))[2] }, (_, day) => date(day + 1));
  return (
    <>
      <div class="calendar">
        <Pager index={month} count={monthOf(last) + 1} text={text} onGo={setMonth}>
          <b>{inWords(date(1), { year: "numeric", month: "long" })}</b>
        </Pager>
        {Array.from({ length: 7 }, (_, day) => (
          <small key={day} aria-hidden="true">
            {inWords(MONDAY + day * DAY, { weekday: "narrow" })}
          </small>
        ))}
        {days.map((day, index) => (
          <button
            key={day}
            type="button"
            class={day === today() ? "button today" : "button"}
            style={index === 0 ? { gridColumn: weekdayOf(day) } : undefined}
            data-date={day}
            disabled={day > last}
            aria-current={day === daily.date}
            onClick={() => daily.goTo(day, daily.puzzle)}
          >
            {index + 1}
            <Results date={day} {...{ daily, Stars }} />
          </button>
        ))}
      </div>
      <div class="note" part="note">
        <p>
          <b>{text.streak(daily.streak)}</b> {text.aboutStreak}
        </p>
      </div>
      <div class="actions" part="controls">
        <Button action="yesterday" onPress={() => daily.showYesterdaysBest()}>
          {text.yesterday[daily.puzzle]}
        </Button>
        <Button action="today" look="primary" onPress={() => daily.goTo(today(), "auto")}>
          {text.today}
        </Button>
      </div>
    </>
  );
}

/** A tick for the riddle, and the score board's stars. What was Perfect stands on a colour. */
function Results({ date, daily, Stars }: { date: string; daily: Daily; Stars: Challenges["Stars"] }): VNode {
  const { language } = daily.host;
  const text = dailyText[language];
  const { progress } = daily.records;
  return (
    <>
      {finishedOn(date, daily.records).map((puzzle) => {
        const isPerfect = progress.effort(nameOf(date, puzzle))?.perfect;
        return (
          <span key={puzzle} class={`earned-${puzzle}${isPerfect ? " flawless" : ""}`}>
            {puzzle === "score" ? (
              <Stars count={progress.stars(date)} language={language} />
            ) : (
              <span class="unseen">{text.solved}</span>
            )}
            {isPerfect && <span class="unseen">{text.perfect}</span>}
          </span>
        );
      })}
    </>
  );
}
