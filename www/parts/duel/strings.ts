import { counted, degrees, grouped, type Translated } from "../language/language.js";
import { defineProblems } from "../language/problems.js";

export const refuse = defineProblems({
  en: { BadEntry: "this result is damaged, or from a newer version", NoResult: "these clicks are no result" },
  zh: { BadEntry: "这份成绩已损坏，或来自更新的版本", NoResult: "这些点击不构成成绩" },
});

const en = {
  title: "Challenge a friend",
  figures: {
    degrees,
    clicks: (count: number) => counted(count, "click"),
    moves: (count: number) => counted(count, "move"),
  },
  perfect: "Perfect",
  hinted: "with a hint",
  dare: (result: string, isPerfect?: boolean) =>
    `Ten Steps: ${result}. Can you ${isPerfect ? "match" : "beat"} it?`,
  answer: (result: string) => `Ten Steps: I took your challenge. ${result}.`,
  hidden: "Your friend plays the same puzzle, and sees your clicks only after finishing.",
  send: "Send…",
};

const zh: typeof en = {
  title: "挑战好友",
  figures: {
    degrees,
    clicks: (count) => `${grouped(count)} 步`,
    moves: (count) => `${grouped(count)} 次操作`,
  },
  perfect: "完美",
  hinted: "用了提示",
  dare: (result, isPerfect) => `十步万度：${result}。你能${isPerfect ? "追平" : "超过"}我吗？`,
  answer: (result) => `十步万度：我来应战了，${result}。`,
  hidden: "好友会玩同一道题，做完之后才能看到你的走法。",
  send: "发送…",
};

export const duelText: Translated<typeof en> = { en, zh };
