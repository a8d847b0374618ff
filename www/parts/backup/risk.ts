import { keptRecords } from "../storage/slot.js";

/** The record which notes that the site has given its warning. It is about this browser, so no back-up holds it. */
export const WARNED = "warned";

/** In characters: a game with some dozens of moves behind it. */
const LONG_WORK = 1500;

/** Whether there is something to lose. On a first visit it takes more: a daily result, three others, or something written. */
export function hasMuchToLose(isReturning: boolean): boolean {
  return [...keptRecords()].some(([name, text]) =>
    name === "progress"
      ? isReturning || /"\d{4}-|("stars".*){3}/.test(text)
      : /"answers":"|"steps":\[\{/.test(text) || (isReturning && text.length > LONG_WORK),
  );
}
