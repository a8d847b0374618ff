import { counted, degrees, type Translated } from "../../parts/language/language.js";
import { defineProblems } from "../../parts/language/problems.js";
import type { LevelInfo, Verdict } from "../../wasm/engine.js";

type Puzzle = LevelInfo & Verdict;

export const refuse = defineProblems({
  en: {
    TooLarge: (side: number) => `A puzzle’s board can be at most ${side}×${side}.`,
    TooManyToCarry: (most: number) => `A puzzle has at most ${most} clicks, so only the board came along.`,
    damagedPuzzles: "Your list of puzzles could not be read. The old data is kept aside.",
    unsavedPuzzles: "This browser is not saving your list of puzzles. Their links still work.",
    NotPuzzles: "it is not a list of puzzles",
    NewerPuzzles: "it comes from a newer version",
    BadPuzzle: (number: number) => `Puzzle ${number} of the list is damaged.`,
  },
  zh: {
    TooLarge: (side) => `题目的棋盘最大为 ${side}×${side}。`,
    TooManyToCarry: (most) => `一道题最多 ${most} 步，所以只带来了棋盘。`,
    damagedPuzzles: "题目列表无法读取，原数据已单独保留。",
    unsavedPuzzles: "浏览器没能保存题目列表，不过链接仍然有效。",
    NotPuzzles: "这不是题目列表",
    NewerPuzzles: "它来自更新的版本",
    BadPuzzle: (number) => `列表中的第 ${number} 道题已损坏。`,
  },
});

const en = {
  title: "Make a puzzle",
  size: "Size",
  tap: "What a tap does",
  taps: { turn: "Turn", lock: "Lock", click: "Click" },
  kind: "Send as",
  kinds: { riddle: "Riddle", score: "Score to beat" },
  begin: (most: number) => `Play up to ${most} clicks.`,
  tips: {
    turn: "Tap dials to set how the board starts.",
    lock: "Tap the dials that may not be clicked.",
    riddle: "Your friend sees where the needles end, and must find the clicks.",
    score: "Your friend gets as many clicks, and sees only your score.",
  },
  riddle: ({ answers, grade }: Puzzle) =>
    `${["Easy", "Tricky", "Hard"][grade - 1]}, with ${answers === 1 ? "one answer." : `${answers} answers. Any counts.`}`,
  score: ({ toBeat, target }: Puzzle) =>
    `${degrees(toBeat)}. ${toBeat === target ? "No play scores more." : `The best is ${degrees(target ?? 0)}.`}`,
  fewer: (steps: number) => `It can be done in ${counted(steps, "click")}, so the riddle asks for that.`,
  noChange: "These clicks change nothing.",
  another: "Undo one, or add one.",
  spent: (most: number) => `A puzzle has at most ${most} clicks.`,
  refusals: { locked: "That dial is locked.", last: "One dial must stay open." },
  locked: "locked",
  send: "Send",
  sendTitle: "Send your puzzle",
  dare: "Ten Steps: I made a puzzle. Can you solve it?",
  dareScore: "Ten Steps: I made a puzzle. Can you beat my score?",
  hidden: "The link does not hold your clicks.",
  handOver: "Send…",
  tryIt: "Try it",
  embed: "Picture or tag",
  mine: "My puzzles",
  none: "Puzzles that you send are kept here.",
  edit: "Edit",
  delete: "Delete",
  deleted: "Deleted.",
  back: "Back to the board",
};

const zh: typeof en = {
  title: "出题",
  size: "尺寸",
  tap: "点表盘的作用",
  taps: { turn: "拨针", lock: "上锁", click: "走棋" },
  kind: "题型",
  kinds: { riddle: "谜题", score: "比分数" },
  begin: (most) => `先走几步，最多 ${most} 步。`,
  tips: {
    turn: "点表盘，摆出开局的样子。",
    lock: "点哪个表盘，哪个就不许点。",
    riddle: "好友只看到指针最后的朝向，要推出你点了哪几下。",
    score: "好友的步数和你一样，只能看到你的分数。",
  },
  riddle: ({ answers, grade }) =>
    `${["入门", "进阶", "高手"][grade - 1]}难度，${answers === 1 ? "答案唯一。" : `有 ${answers} 个答案，哪个都算对。`}`,
  score: ({ toBeat, target }) =>
    `${degrees(toBeat)}，${toBeat === target ? "已是最高分。" : `最高可达 ${degrees(target ?? 0)}。`}`,
  fewer: (steps) => `其实 ${steps} 步就够了，所以题目只给 ${steps} 步。`,
  noChange: "这几步走完，棋盘没有变。",
  another: "撤销一步，或者再走一步。",
  spent: (most) => `一道题最多 ${most} 步。`,
  refusals: { locked: "这个表盘上了锁。", last: "至少要留一个能点的表盘。" },
  locked: "已上锁",
  send: "发送",
  sendTitle: "发送题目",
  dare: "十步万度：我出了一道题，你解得出来吗？",
  dareScore: "十步万度：我出了一道题，你能超过我的分数吗？",
  hidden: "链接里不含你的走法。",
  handOver: "发送…",
  tryIt: "试玩",
  embed: "图片或嵌入",
  mine: "我出的题",
  none: "发送过的题目会保存在这里。",
  edit: "修改",
  delete: "删除",
  deleted: "已删除。",
  back: "回到棋盘",
};

export const makeText: Translated<typeof en> = { en, zh };
