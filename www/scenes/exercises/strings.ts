import { counted, grouped, type Language, type Translated } from "../../parts/language/language.js";
import { defineProblems, explain } from "../../parts/language/problems.js";
import type { Finding, Judgement } from "../../wasm/engine.js";
import type { Answer } from "../../wasm/problem.js";

export const refuse = defineProblems({
  en: {
    NotAnswers: "these are not answers to the exercises",
    NewerAnswers: "the answers come from a newer version",
    NoSuchExercise: (name: string) => `there is no exercise “${name}”`,
  },
  zh: {
    NotAnswers: "这不是练习的答卷",
    NewerAnswers: "答卷来自更新的版本",
    NoSuchExercise: (name) => `没有“${name}”这道练习`,
  },
});

type Findings = Record<Finding, (first: string, second: string) => string>;

const en = {
  previous: "Previous exercise",
  next: "Next exercise",
  number: (number: number) => `Exercise ${number}`,
  answer: "Your answer",
  check: "Check",
  right: (right: number, all: number) => `${right} of ${all} right`,
  student: "Your name",
  handIn: "Hand in this link or a file. Opening either checks the answers again.",
  handInFile: "These answers are too long for a link. Hand in a file.",
  ownAside: "You went on from a file. Your own answers are kept.",
  saveFile: "Save file",
  openFile: "Check a file",
  takeUp: "Go on from these answers",
  backToMine: "Back to mine",
  tasks: {
    "identity-2x2": ["A small identity", "Bring every dial up again, in as few clicks as you can."],
    unreachable: [
      "Out of reach",
      "Here a tap turns one dial alone. Set a board that no clicks can make from all-up.",
    ],
    "count-boards": [
      "Counting boards",
      "How many boards can clicks make from all-up on these two dials, all-up included? Type the number.",
    ],
    trade: ["A trade", "Do what eight clicks on the centre would, without clicking the centre."],
    "identity-3x4": [
      "A longer identity",
      "Bring every dial up again, in as few clicks as you can. A hint: count the chains that must leave the board.",
    ],
    "cancel-corner": [
      "An inverse",
      "The top left dial has been clicked once. Cancel that in as few clicks as you can.",
    ],
    "order-centre": [
      "An order",
      "What is the order of one click on the centre? Try it on the board, and type the number.",
    ],
    "own-inverse": [
      "Its own inverse",
      "Find ten clicks that change the board, and change nothing when made twice.",
    ],
    "order-three": ["Order 3", "Find clicks of order 3. One click here has order 24."],
    "order-seven": [
      "Order 7",
      "Find clicks of order 7. The lab’s map of orders may help. You can type clicks, as in 0,0x5.",
    ],
    "top-row": [
      "The top row is enough",
      "With the top row alone, do what one click on the bottom left dial would. One click has order 24.",
    ],
    generate: ["A generating set", "Choose as few dials as you can whose clicks reach every board."],
  } as Record<string, [title: string, task: string]>,
  findings: {
    right: () => "Right.",
    blank: () => "There is no answer yet.",
    notThere: (left) => `That makes another board. The one wanted is ${counted(left, "click")} further on.`,
    tooManyClicks: (made, most) =>
      `That works, but takes ${counted(made, "click")}. It can be done in ${most}.`,
    lockedDial: (name) => `Dial ${name} may not be clicked here.`,
    otherOrder: (order, wanted) => `These clicks have order ${grouped(order)}, not ${wanted}.`,
    partOfGroup: (reached, all) =>
      `These dials reach only ${grouped(reached)} of the ${grouped(all)} boards.`,
    tooManyDials: (count) => `These ${count} dials reach every board, but so can fewer.`,
    reachable: (clicks) => `That board can be made, in ${counted(clicks, "click")}.`,
    moreBoards: () => "There are more. Keep clicking one dial until all-up comes back.",
    fewerBoards: () => "There are fewer. Arrows that form a cycle can never be made.",
    backSooner: (guess) => `The start is back after ${grouped(guess)}, but also sooner.`,
    notBack: (guess) =>
      Number(guess) < 1
        ? "An order is at least 1."
        : `The start has not come back after ${counted(guess, "click")}.`,
  } as Findings,
};

const zh: typeof en = {
  previous: "上一题",
  next: "下一题",
  number: (number) => `第 ${number} 题`,
  answer: "你的答案",
  check: "检查",
  right: (right, all) => `答对 ${right} / ${all} 题`,
  student: "你的名字",
  handIn: "交这个链接或者文件都行，打开时会重新批改。",
  handInFile: "答卷太长，放不进链接，请交文件。",
  ownAside: "现在接着做的是文件里的答卷，你原来的答卷还在。",
  saveFile: "存为文件",
  openFile: "批改文件",
  takeUp: "接着这份答卷做",
  backToMine: "回到我的答卷",
  tasks: {
    "identity-2x2": ["小棋盘的单位元", "用尽量少的点击，让所有表盘重新朝上。"],
    unreachable: ["到不了的局面", "这里点一下只转一个表盘。摆出一个从全部朝上点不出来的局面。"],
    "count-boards": ["数局面", "这两个表盘从全部朝上出发，一共能点出多少种局面（含全部朝上）？请输入数字。"],
    trade: ["兑换", "不点中心，做出在中心点八次的效果。"],
    "identity-3x4": ["更长的单位元", "用尽量少的点击，让所有表盘重新朝上。提示：数一数必须传出棋盘的连锁。"],
    "cancel-corner": ["逆元", "左上角已经点了一次。用尽量少的点击抵消它。"],
    "order-centre": ["求阶", "在中心点一次的阶是多少？可以在棋盘上试，再输入数字。"],
    "own-inverse": ["自己的逆元", "找十次点击：点一遍，局面变了；点两遍，局面复原。"],
    "order-three": ["3 阶元", "找一组阶为 3 的点击。这里点一次的阶是 24。"],
    "order-seven": ["7 阶元", "找一组阶为 7 的点击。可以参考实验室里各表盘的阶。也可以直接输入，如 0,0x5。"],
    "top-row": ["一行就够", "只点第一行，做出在左下角点一次的效果。点一次的阶是 24。"],
    generate: ["生成元", "选出尽量少的表盘，只点它们就能到达所有局面。"],
  },
  findings: {
    right: () => "答对了。",
    blank: () => "还没有作答。",
    notThere: (left) => `这样得到的是别的局面，离目标还差 ${grouped(left)} 次点击。`,
    tooManyClicks: (made, most) => `可行，但用了 ${grouped(made)} 次点击，其实 ${most} 次就够。`,
    lockedDial: (name) => `这道题不能点表盘 ${name}。`,
    otherOrder: (order, wanted) => `这组点击的阶是 ${grouped(order)}，不是 ${wanted}。`,
    partOfGroup: (reached, all) => `这些表盘只能到达 ${grouped(all)} 个局面中的 ${grouped(reached)} 个。`,
    tooManyDials: (count) => `这 ${count} 个表盘能到达所有局面，但还可以更少。`,
    reachable: (clicks) => `这个局面点 ${grouped(clicks)} 次就能得到。`,
    moreBoards: () => "不止这些。一直点同一个表盘，直到全部朝上再数数看。",
    fewerBoards: () => "没有这么多。箭头连成环的局面是点不出来的。",
    backSooner: (guess) => `点 ${grouped(guess)} 次确实回到起点，但更早就回来过。`,
    notBack: (guess) => (Number(guess) < 1 ? "阶至少是 1。" : `点 ${grouped(guess)} 次并没有回到起点。`),
  },
};

export const exerciseText: Translated<typeof en> = { en, zh };

export function wordsFor({ value, error }: Answer<Judgement>, language: Language): string {
  if (!value) return error ? explain({ ...error, field: undefined }, language) : "";
  const [first = "", second = ""] = value.figures;
  return exerciseText[language].findings[value.finding](first, second);
}
