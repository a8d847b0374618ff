import { counted, type Translated } from "../../parts/language/language.js";

const en = {
  alt: (numbers: string, moves: number) => `Euclid’s Game from ${numbers}, after ${counted(moves, "move")}`,
  tools: "More tools",
  toolNames: { play: "Play", why: "Why", numbers: "New game", chance: "Chance" },
  board: (number: number) => `Board ${number}`,
  rule: "Pick two numbers to write their difference. It must be new, and whoever cannot move loses.",
  names: { you: "You", computer: "The computer", A: "A", B: "B" },
  turns: { you: "Your turn.", computer: "The computer’s turn.", A: "A to move.", B: "B to move." },
  wins: { you: "You win!", computer: "The computer wins.", A: "A wins!", B: "B wins!" },
  wrote: (name: string, sum: string) => `${name} wrote ${sum}.`,
  youAre: (player: string) => `You are ${player}.`,
  noneLeft: "No move is left.",
  only: (set: string) => `Only these may be subtracted, once they are on the board: ${set}.`,
  playOut: "Play out",
  multiples: (given: string, gcd: string, most: string) =>
    `gcd(${given}) = ${gcd}. Every multiple of it up to ${most} gets written, and nothing else.`,
  staysLegal: "A legal move stays legal until it is made, so the order cannot matter.",
  endsWith: (count: number) => `The board always ends with the same ${count} numbers.`,
  lasts: (numbers: number, moves: number) => `${numbers} numbers − 2 given = ${counted(moves, "move")}`,
  parity: (winner: string) =>
    `That is ${winner === "A" ? "odd, so A, who moves first," : "even, so B, who moves second,"} wins however they play.`,
  numbers: "Two numbers for each board, as in 5 3; 12 8",
  begin: "Begin",
  variations: ["Two boards", "A restricted set"],
  subtract: "May be subtracted",
  any: "any",
  opponent: "Opponent",
  opponents: { computer: "Computer", "computer-first": "Computer, first", person: "A second person" },
  chance: (least: string, most: string) =>
    `From two different random numbers between ${least} and ${most}, the first player wins with chance:`,
  limit: "in the limit",
  range: "The least and the greatest number",
  count: "Count",
};

const zh: typeof en = {
  alt: (numbers, moves) => `从 ${numbers} 开始的欧几里得游戏，已走 ${moves} 步`,
  tools: "更多工具",
  toolNames: { play: "对弈", why: "为什么", numbers: "新的一局", chance: "胜率" },
  board: (number) => `第 ${number} 块黑板`,
  rule: "选两个数，写下它们的差。差必须是新的数，写不出来就输。",
  names: { you: "你", computer: "电脑", A: "A ", B: "B " },
  turns: { you: "该你了。", computer: "轮到电脑。", A: "轮到 A。", B: "轮到 B。" },
  wins: { you: "你赢了！", computer: "电脑赢了。", A: "A 赢了！", B: "B 赢了！" },
  wrote: (name, sum) => `${name}写下 ${sum}。`,
  youAre: (player) => `你是 ${player}。`,
  noneLeft: "已经无数可写。",
  only: (set) => `只能减去这些数，而且它得在黑板上：${set}。`,
  playOut: "自动下完",
  multiples: (given, gcd, most) =>
    `gcd(${given}) = ${gcd}。${gcd} 的倍数只要不超过 ${most} 都会被写出，别的数都不会。`,
  staysLegal: "能走的一步，在走掉之前一直能走，所以顺序无关紧要。",
  endsWith: (count) => `黑板上最后总是同样的 ${count} 个数。`,
  lasts: (numbers, moves) => `${numbers} 个数 − 原有 2 个 = ${moves} 步`,
  parity: (winner) =>
    `步数是${winner === "A" ? "奇数，所以无论怎么下，先手 A" : "偶数，所以无论怎么下，后手 B"} 都会赢。`,
  numbers: "每块黑板两个数，如 5 3; 12 8",
  begin: "开始",
  variations: ["两块黑板", "限定减数"],
  subtract: "允许减去的数",
  any: "不限",
  opponent: "对手",
  opponents: { computer: "电脑", "computer-first": "电脑先手", person: "另一个人" },
  chance: (least, most) => `在 ${least} 到 ${most} 之间随机取两个不同的数，先手获胜的概率是：`,
  limit: "是它的极限",
  range: "最小的数和最大的数",
  count: "计算",
};

export const euclidText: Translated<typeof en> = { en, zh };
