import { counted, degrees, grouped, type Translated } from "../../parts/language/language.js";
import { defineProblems } from "../../parts/language/problems.js";
import type { Rank } from "../../wasm/engine.js";

export const refuse = defineProblems({
  en: { ShowInPlay: 'it needs mode="demo", "lab" or "figure"' },
  zh: { ShowInPlay: '需要配合 mode="demo"、"lab" 或 "figure" 使用' },
});

const en = {
  of: (target: number) => `of ${degrees(target)}`,
  goal: (target: number, steps: number | null) =>
    `Reach ${degrees(target)}${steps === null ? "" : ` in ${counted(steps, "click")}`}.`,
  rule: "Click a dial: it turns 90°, then so does the one it points at, and so on.",
  takeOutTip: "Order never matters. Tap any used click below to take it out.",
  used: "Clicks made",
  takeOut: (index: number, name: string) => `Take out click ${index + 1}, dial ${name}`,
  won: (score: number) => `You win with ${degrees(score)}!`,
  perfect: (score: number) => `You win with ${degrees(score)}, the best there is!`,
  lost: (missing: number) => `${degrees(missing)} short.`,
  over: "That is the game.",
  tryAgain: "No clicks are left: take one out below, or restart.",
  rank: ({ place, plays }: Rank) => `Rank ${grouped(place)} of ${grouped(plays)} plays.`,
  hintGrades: ["Hint", "One dial", "Solve"],
  hintLabels: [
    "Hint: is the goal still in reach?",
    "One dial: show a good one",
    "Solve: play a whole solution",
  ],
  winnable: "You can still win.",
  ways: (ways: number, sure: boolean) =>
    `${sure ? "" : "At least "}${counted(ways, "winning play")} ${ways === 1 ? "is" : "are"} open to you.`,
  unwinnable: "No win from here.",
  noneFound: "No win from here was found in time.",
  topOpen: "You can still get three stars.",
  topClosed: "Three stars are out of reach from here.",
  outOfReach: (best: number, sure: boolean) =>
    sure
      ? `No play wins this game: the best scores ${degrees(best)}.`
      : `No win was found in time: the best found scores ${degrees(best)}.`,
  stillOpen: "You can still reach that.",
  searching: "Searching…",
  best: (best: number, sure: boolean) => `${sure ? "Best possible" : "Best found"}: ${degrees(best)}.`,
  noBetter: "No play scores more than yours.",
  replay: "Replay in the most dramatic order",
  levels: "Levels",
  levelsAbout: "Learn the game on smaller boards",
  takeBack: (names: string[], count: number) =>
    names.length < count
      ? `Take back ${counted(count, "click")}.`
      : count > 2 || names[0] === names[1]
        ? `Take back the ${count} marked clicks.`
        : `Take back ${names.join(" and ")}.`,
  takeBackNow: "Take back",
  tryDial: (name: string) => `Try dial ${name}, in the ring.`,
  takeBackThenTry: (name: string) => `Take back the marked clicks, then try dial ${name}, in the ring.`,
  solving: "Here is one way to win.",
  solvingBest: "Here is the best play found.",
  theyWin: (score: number) => `These clicks win with ${degrees(score)}.`,
  solved: (score: number) => `This solution scores ${degrees(score)}.`,
};

const zh: typeof en = {
  of: (target) => `目标 ${degrees(target)}`,
  goal: (target, steps) => `${steps === null ? "" : `${grouped(steps)} 步之内`}转满 ${degrees(target)}。`,
  rule: "点一个表盘，它转 90°，它指向的表盘也跟着转，直到传出棋盘。",
  takeOutTip: "先后顺序不影响结果。点下方任意一步，就能把它撤掉。",
  used: "已走的步",
  takeOut: (index, name) => `撤掉第 ${index + 1} 步：表盘 ${name}`,
  won: (score) => `${degrees(score)}，你赢了！`,
  perfect: (score) => `${degrees(score)}，你赢了，还是最高分！`,
  lost: (missing) => `还差 ${degrees(missing)}。`,
  over: "本局结束。",
  tryAgain: "步数用完了：在下方撤掉一步，或者重来。",
  rank: ({ place, plays }) => `在 ${grouped(plays)} 种走法中排第 ${grouped(place)}。`,
  hintGrades: ["提示", "点哪个", "看答案"],
  hintLabels: ["提示：目标还能达到吗？", "点哪个：指出一个好表盘", "看答案：演示完整解法"],
  winnable: "还能赢。",
  ways: (ways, sure) => `${sure ? "" : "至少"}有 ${grouped(ways)} 种获胜走法可选。`,
  unwinnable: "这样赢不了。",
  noneFound: "时间内没找到这样还能赢的走法。",
  topOpen: "还能拿三颗星。",
  topClosed: "这样拿不到三颗星。",
  outOfReach: (best, sure) =>
    sure ? `这一局怎么走都赢不了，最高 ${degrees(best)}。` : `时间内没找到赢法，目前最高 ${degrees(best)}。`,
  stillOpen: "你还能走到这个分数。",
  searching: "搜索中…",
  best: (best, sure) => `${sure ? "最高可得" : "已知最高"} ${degrees(best)}。`,
  noBetter: "没有得分更高的走法了。",
  replay: "按最精彩的顺序重播",
  levels: "闯关",
  levelsAbout: "从小棋盘练起",
  takeBack: (names, count) =>
    names.length < count
      ? `请撤掉 ${count} 步。`
      : count > 2 || names[0] === names[1]
        ? `请撤掉标出的 ${count} 步。`
        : `请撤掉 ${names.join(" 和 ")}。`,
  takeBackNow: "撤掉",
  tryDial: (name) => `试试圈出的表盘 ${name}。`,
  takeBackThenTry: (name) => `先撤掉标出的步，再试试圈出的表盘 ${name}。`,
  solving: "来看一种赢法。",
  solvingBest: "来看找到的最佳走法。",
  theyWin: (score) => `这组点击得 ${degrees(score)}，能赢。`,
  solved: (score) => `这个解法得 ${degrees(score)}。`,
};

export const playText: Translated<typeof en> = { en, zh };
