import { counted, degrees, type Translated } from "../../parts/language/language.js";

const drawn = (stars: number): string => "★".repeat(stars).padEnd(3, "☆");

const en = {
  calendar: "Calendar:",
  previous: "Previous month",
  next: "Next month",
  today: "Today’s board",
  yesterday: "Yesterday’s best play",
  newDay: "A new day has begun.",
  streak: (days: number) => (days === 0 ? "No streak yet." : `Streak: ${counted(days, "day")}.`),
  aboutStreak: "It counts each day that you finish on the day. Past days stay open.",
  inARow: (days: number) => `${days} days in a row`,
  effort: (moves: number, hinted: boolean) =>
    `${counted(moves, "move")} · ${hinted ? "with hints" : "no hints"}`,
  tip: "Everyone gets the same board on this date.",
  best: (score: number, stars: number) => `Your best: ${degrees(score)} ${drawn(stars)}`,
  share: "Result",
  result: (date: string, stars: number, share: number) =>
    `Ten Steps ${date} ${drawn(stars)} ${share}% of the best`,
};

const zh: typeof en = {
  calendar: "日历：",
  previous: "上个月",
  next: "下个月",
  today: "今天的题",
  yesterday: "昨天的最优解",
  newDay: "新的一天开始了。",
  streak: (days) => (days === 0 ? "还没有连续记录。" : `已连续 ${days} 天。`),
  aboutStreak: "当天做完才算数，往日的题随时可以补玩。",
  inARow: (days) => `连续 ${days} 天`,
  effort: (moves, hinted) => `操作 ${moves} 次 · ${hinted ? "用了提示" : "没用提示"}`,
  tip: "同一天，大家玩的都是这一局。",
  best: (score, stars) => `你的最好成绩：${degrees(score)} ${drawn(stars)}`,
  share: "成绩",
  result: (date, stars, share) => `十步万度 ${date} ${drawn(stars)} 达到最高分的 ${share}%`,
};

export const dailyText: Translated<typeof en> = { en, zh };
