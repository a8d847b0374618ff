import { counted, degrees, type Translated } from "../../parts/language/language.js";

const drawn = (stars: number): string => "★".repeat(stars).padEnd(3, "☆");

const en = {
  calendar: "Calendar:",
  previous: "Previous month",
  next: "Next month",
  today: "Today’s puzzles",
  yesterday: { riddle: "Yesterday’s answer", score: "Yesterday’s best play" },
  puzzles: "This date’s two puzzles",
  puzzle: { riddle: "Riddle", score: "Score" },
  onward: { riddle: "Now solve the riddle", score: "Now play for a score" },
  solved: "Riddle solved",
  perfect: "Perfect",
  newDay: "A new day has begun.",
  todayToo: "Today has puzzles of its own.",
  streak: (days: number) => (days === 0 ? "No streak yet." : `Streak: ${counted(days, "day")}.`),
  aboutStreak: "A day counts if you begin either puzzle on it, and finish. Past days stay open.",
  inARow: (days: number) => `${days} days in a row`,
  effort: (moves: number, hinted: boolean) =>
    `${counted(moves, "move")} · ${hinted ? "with hints" : "no hints"}`,
  rule: "A click turns a dial 90°, then the one it points at, and so on.",
  tip: "Everyone gets the same board on this date.",
  best: (score: number, stars: number, isPerfect: boolean) =>
    `Your best: ${degrees(score)} ${drawn(stars)}${isPerfect ? " Perfect" : ""}`,
  share: "Result",
  result: (date: string, stars: number, share: number) =>
    `Ten Steps ${date} ${drawn(stars)} ${share}% of the best`,
  riddleResult: (date: string) => `Ten Steps ${date} riddle solved`,
};

const zh: typeof en = {
  calendar: "日历：",
  previous: "上个月",
  next: "下个月",
  today: "今天的题",
  yesterday: { riddle: "昨天的答案", score: "昨天的最优解" },
  puzzles: "这一天的两道题",
  puzzle: { riddle: "谜题", score: "冲分" },
  onward: { riddle: "再来解谜题", score: "再来一局冲分" },
  solved: "谜题已解出",
  perfect: "完美",
  newDay: "新的一天开始了。",
  todayToo: "今天另有新题。",
  streak: (days) => (days === 0 ? "还没有连续记录。" : `已连续 ${days} 天。`),
  aboutStreak: "两道题做完一道就算数，但要在当天开始；往日的题随时可以补玩。",
  inARow: (days) => `连续 ${days} 天`,
  effort: (moves, hinted) => `操作 ${moves} 次 · ${hinted ? "用了提示" : "没用提示"}`,
  rule: "点一个表盘，它转 90°，它指向的表盘也跟着转。",
  tip: "同一天，大家玩的都是这一局。",
  best: (score, stars, isPerfect) =>
    `你的最好成绩：${degrees(score)} ${drawn(stars)}${isPerfect ? " 完美" : ""}`,
  share: "成绩",
  result: (date, stars, share) => `十步万度 ${date} ${drawn(stars)} 达到最高分的 ${share}%`,
  riddleResult: (date) => `十步万度 ${date} 谜题已解出`,
};

export const dailyText: Translated<typeof en> = { en, zh };
