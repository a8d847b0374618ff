// Which days count, and the streak that they make.
import { dayAfter } from "./dates.js";

/** How many dates one place on Earth can be ahead of another. */
const MOST_AHEAD = 2;

/** A day counts if its game was begun on its date, or is finished on it or, through a friend's link, before it. */
export function countsIfFinished(date: string, today: string, isBegunOnTheDay: boolean): boolean {
  return isBegunOnTheDay || today <= date;
}

/** The longest run of days that count and reach yesterday or later. Flying west puts the last of them after today. */
export function streakOn(today: string, counts: (date: string) => boolean): number {
  let longest = 0;
  for (let ahead = MOST_AHEAD; ahead >= -1; ahead--) {
    let days = 0;
    while (counts(dayAfter(today, ahead - days))) days++;
    longest = Math.max(longest, days);
    ahead -= days;
  }
  return longest;
}

/** Today, or a later date that has been played and is today somewhere. */
export function latestDay(today: string, isPlayed: (date: string) => boolean): string {
  const ahead = Array.from({ length: MOST_AHEAD }, (_, days) => dayAfter(today, MOST_AHEAD - days));
  return ahead.find(isPlayed) ?? today;
}
