import { counted, degrees, grouped, type Translated } from "../../parts/language/language.js";
import { defineProblems } from "../../parts/language/problems.js";
import type { Rank } from "../../wasm/engine.js";

export const refuse = defineProblems({
  en: {
    ShowInPlay: 'it needs mode="demo", "lab" or "figure"',
    TooFewLeft: (needed: number, left: number) =>
      `that takes ${counted(needed, "click")}, and this game has ${left} left`,
  },
  zh: {
    ShowInPlay: '需要配合 mode="demo"、"lab" 或 "figure" 使用',
    TooFewLeft: (needed, left) => `这需要 ${needed} 步，而这一局只剩 ${left} 步`,
  },
});

export const signed = (gain: number): string => `${gain < 0 ? "−" : "+"}${degrees(Math.abs(gain))}`;

/** The share of plays that are as good, in per cent and rounded up. */
function topShare({ place, plays }: Rank): number {
  const share = (100 * place) / plays;
  const unit = share > 1 ? 1 : 10 ** Math.floor(Math.log10(share));
  return Number((Math.ceil(share / unit) * unit).toPrecision(3));
}

/** Up to here a rank says more than a share. */
const SMALL_RANK = 10_000;

const en = {
  of: (target: number) => `of ${degrees(target)}`,
  goal: (target: number, steps: number | null) =>
    `Reach ${degrees(target)}${steps === null ? "" : ` in ${counted(steps, "click")}`}.`,
  rule: "Click a dial: it turns 90°, then so does the one it points at, and so on.",
  lockedRule: "Only the bright dials can be clicked. Each turns 90°, then so does the one it points at.",
  locked: "locked",
  lockedDial: "That dial is locked.",
  onlyBright: "Click a bright one. Chains still turn the others.",
  anyOrder: "Order never matters.",
  moveTip: (sideways: boolean) =>
    `Drag a click ${sideways ? "sideways to pick it up" : "to another dial"}, or tap it below to take it out.`,
  teach: (hold: boolean): string => (hold ? "Hold a click, then drag it" : "Drag a click to another dial"),
  gestures: {
    hold: "Slide off to cancel",
    drag: "Drop it off the board to cancel",
    focus: "M picks this click up",
    key: "Enter drops it, Esc puts it back",
    tap: "",
  },
  noPlayReaches: (target: number) => `No play here reaches ${degrees(target)}.`,
  aimAt: (best: number) => `Aim at the best there is, ${degrees(best)}.`,
  challenge: "Challenge",
  challengeAbout: "Challenge a friend",
  onward: { levels: "Levels", "find-inverse": "Find its inverse" },
  lookAhead: "Hint: see what a click would do",
  letGo: "Let go to move the click here.",
  onceMore: "Press it again to move the click here.",
  outcomeShown: "The board and the score show what you would get.",
  liftedByTap: "No clicks are left, so this one is lifted. Choose a dial to try it on.",
  chooseDial: "A click is lifted. Choose a dial to try it on.",
  cancel: "Put back",
  lifted: (name: string) =>
    `A click is lifted from dial ${name}. Try it on other dials; Enter drops it and Escape puts it back.`,
  putBack: "The click is back where it was.",
  wouldTurn: (turns: number, gain: number) =>
    `A click would make ${counted(turns, "turn")}, ${signed(gain)}.`,
  wouldMove: (name: string, score: number, gain: number) =>
    `On dial ${name}: ${degrees(score)}, ${signed(gain)}.`,
  movedTo: (name: string) => `Moved to dial ${name}.`,
  used: "Clicks made",
  takeOut: (index: number, name: string) => `Take out click ${index + 1}, dial ${name}`,
  won: (score: number) => `You win with ${degrees(score)}!`,
  perfect: (score: number) => `You win with ${degrees(score)}, the best there is!`,
  lost: (missing: number) => `${degrees(missing)} short.`,
  over: "That is the game.",
  tryAgain: (hold: boolean) =>
    `No clicks are left: ${hold ? "hold and " : ""}drag one to another dial, or restart.`,
  rank: (rank: Rank) =>
    rank.place > SMALL_RANK ? `Top ${topShare(rank)}%.` : `Rank ${grouped(rank.place)}.`,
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
  takeBack: (count: number) =>
    `Move or take back the ${count === 1 ? "marked click" : `${count} marked clicks`}.`,
  takeBackNow: "Take back",
  tryDial: "Try the dial in the ring.",
  pays: (gain: number, total: number) =>
    `Its chain makes ${degrees(gain)} at once, on the way to ${degrees(total)}.`,
  setsUp: (gain: number, worth: number) =>
    `It makes just ${degrees(gain)} now, but sets up later chains: without it the play ends ${degrees(worth)} lower.`,
  moveThere: "Move the marked click to the ring.",
  moveGives: (gain: number, more: number, total: number) =>
    `That is ${signed(gain)} now, and leads to ${degrees(total)}${more > 0 ? ` with ${counted(more, "more move")}` : ""}.`,
  markedAre: (names: string[]) => `Marked: ${names.join("; ")}.`,
  ringIs: (name: string) => `The ring is on dial ${name}.`,
  solving: "Here is one way to win.",
  solvingBest: "Here is the best play found.",
  theyWin: (score: number) => `These clicks win with ${degrees(score)}.`,
  solved: (score: number) => `This solution scores ${degrees(score)}.`,
};

const zh: typeof en = {
  of: (target) => `目标 ${degrees(target)}`,
  goal: (target, steps) => `${steps === null ? "" : `${grouped(steps)} 步之内`}转满 ${degrees(target)}。`,
  rule: "点一个表盘，它转 90°，它指向的表盘也跟着转，直到传出棋盘。",
  lockedRule: "只能点亮着的表盘。它转 90°，它指向的表盘也跟着转。",
  locked: "已锁定",
  lockedDial: "这个表盘锁住了。",
  onlyBright: "请点亮着的表盘，连锁仍会带动其余的。",
  anyOrder: "先后顺序不影响结果。",
  moveTip: (sideways) =>
    `${sideways ? "横着拖动一步就能拿起它" : "可以把一步拖到别的表盘"}，或点下方的小图撤掉它。`,
  teach: (hold) => `${hold ? "长按" : "把"}一步拖到别的表盘试试`,
  gestures: {
    hold: "滑开即可取消",
    drag: "拖出棋盘即可取消",
    focus: "按 M 拿起这一步",
    key: "回车放下，Esc 放回",
    tap: "",
  },
  noPlayReaches: (target) => `这一局怎么走都到不了 ${degrees(target)}。`,
  aimAt: (best) => `目标改为最高分 ${degrees(best)}。`,
  challenge: "挑战好友",
  challengeAbout: "挑战好友",
  onward: { levels: "闯关", "find-inverse": "找它的逆元" },
  lookAhead: "提示：先看看点下去会怎样",
  letGo: "松手就挪到这里。",
  onceMore: "再点一下就挪到这里。",
  outcomeShown: "棋盘和分数显示的是挪动后的结果。",
  liftedByTap: "步数用完了，已拿起这一步。选个表盘试试。",
  chooseDial: "已拿起一步。选个表盘试试。",
  cancel: "放回",
  lifted: (name) => `已拿起表盘 ${name} 上的一步。到别的表盘上试试：回车放下，Esc 放回。`,
  putBack: "已放回原处。",
  wouldTurn: (turns, gain) => `点它会转 ${grouped(turns)} 次，${signed(gain)}。`,
  wouldMove: (name, score, gain) => `放在表盘 ${name}：${degrees(score)}，${signed(gain)}。`,
  movedTo: (name) => `已挪到表盘 ${name}。`,
  used: "已走的步",
  takeOut: (index, name) => `撤掉第 ${index + 1} 步：表盘 ${name}`,
  won: (score) => `${degrees(score)}，你赢了！`,
  perfect: (score) => `${degrees(score)}，你赢了，还是最高分！`,
  lost: (missing) => `还差 ${degrees(missing)}。`,
  over: "本局结束。",
  tryAgain: (hold) => `步数用完了：${hold ? "长按" : "把"}一步拖到别的表盘，或者重来。`,
  rank: (rank) => (rank.place > SMALL_RANK ? `前 ${topShare(rank)}%。` : `排名第 ${grouped(rank.place)}。`),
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
  takeBack: (count) => `请挪动或撤掉标红的 ${count} 步。`,
  takeBackNow: "撤掉",
  tryDial: "试试圈出的表盘。",
  pays: (gain, total) => `它马上就能转 ${degrees(gain)}，接着能走到 ${degrees(total)}。`,
  setsUp: (gain, worth) => `眼下只转 ${degrees(gain)}，却为后面铺了路：少了它，最后要少 ${degrees(worth)}。`,
  moveThere: "把标红的一步挪到圈里。",
  moveGives: (gain, more, total) =>
    `眼下 ${signed(gain)}，${more > 0 ? `再挪 ${more} 步` : "最终"}能到 ${degrees(total)}。`,
  markedAre: (names) => `标出的是 ${names.join("；")}。`,
  ringIs: (name) => `圈出的是表盘 ${name}。`,
  solving: "来看一种赢法。",
  solvingBest: "来看找到的最佳走法。",
  theyWin: (score) => `这组点击得 ${degrees(score)}，能赢。`,
  solved: (score) => `这个解法得 ${degrees(score)}。`,
};

export const playText: Translated<typeof en> = { en, zh };
