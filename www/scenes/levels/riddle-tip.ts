import type { Language, Translated } from "../../parts/language/language.js";
import type { Progress } from "./progress.js";

const en = {
  firstRule: "Find a dial that must turn though no neighbour will point at it, and click it.",
  secondRule: "Where more chains come in than a dial must turn, it went right round.",
  solved: "You have solved this one.",
  perfect: "You have solved this one, and it was Perfect.",
};

const zh: typeof en = {
  firstRule: "找一个必须转、却没有邻居会指向它的表盘，点它。",
  secondRule: "传进来的连锁比该转的次数还多，说明它多转了一整圈。",
  solved: "这道题你已经解出来了。",
  perfect: "这道题你已经完美解出。",
};

const text: Translated<typeof en> = { en, zh };

/** The rule that a riddle needs, or how it went. An easy one needs only the first. */
export function riddleTip(name: string, isEasy: boolean, progress: Progress, language: Language): string {
  if (progress.stars(name) > 0) return text[language][progress.effort(name)?.perfect ? "perfect" : "solved"];
  return text[language][isEasy ? "firstRule" : "secondRule"];
}
