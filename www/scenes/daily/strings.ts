import { counted, degrees, type Translated } from "../../parts/language/language.js";

const drawn = (stars: number): string => "★".repeat(stars).padEnd(3, "☆");

const en = {
  calendar: "Calendar:",
  previous: "Previous month",
  next: "Next month",
  today: "Today’s board",
  yesterday: "Yesterday’s best play",
  newDay: "A new day has begun.",
  todayToo: "Today has a board of its own.",
  streak: (days: number) => (days === 0 ? "No streak yet." : `Streak: ${counted(days, "day")}.`),
  aboutStreak: "A finished day counts if you began or finished it on the day. Past days stay open.",
  inARow: (days: number) => `${days} days in a row`,
  effort: (moves: number, hinted: boolean) =>
    `${counted(moves, "move")} · ${hinted ? "with hints" : "no hints"}`,
  rule: "A click turns a dial 90°, then the one it points at, and so on. Each day has a new board.",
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
  todayToo: "今天另有一题。",
  streak: (days) => (days === 0 ? "还没有连续记录。" : `已连续 ${days} 天。`),
  aboutStreak: "当天开始或当天做完的题，做完就算数；往日的题随时可以补玩。",
  inARow: (days) => `连续 ${days} 天`,
  effort: (moves, hinted) => `操作 ${moves} 次 · ${hinted ? "用了提示" : "没用提示"}`,
  rule: "点一个表盘，它转 90°，它指向的表盘也跟着转。每天都有一道新题。",
  tip: "同一天，大家玩的都是这一局。",
  best: (score, stars) => `你的最好成绩：${degrees(score)} ${drawn(stars)}`,
  share: "成绩",
  result: (date, stars, share) => `十步万度 ${date} ${drawn(stars)} 达到最高分的 ${share}%`,
};

export const dailyText: Translated<typeof en> = { en, zh };
