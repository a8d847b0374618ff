import { degrees, type Translated } from "../../parts/language/language.js";

const drawn = (stars: number): string => "★".repeat(stars).padEnd(3, "☆");

const en = {
  daily: "Daily",
  tip: "Everyone gets the same board on this date.",
  best: (score: number, stars: number) => `Your best: ${degrees(score)} ${drawn(stars)}`,
  share: "Result",
  result: (date: string, stars: number, share: number) =>
    `Ten Steps ${date} ${drawn(stars)} ${share}% of the best`,
};

const zh: typeof en = {
  daily: "每日一题",
  tip: "同一天，大家玩的都是这一局。",
  best: (score, stars) => `你的最好成绩：${degrees(score)} ${drawn(stars)}`,
  share: "成绩",
  result: (date, stars, share) => `十步万度 ${date} ${drawn(stars)} 达到最高分的 ${share}%`,
};

export const dailyText: Translated<typeof en> = { en, zh };
