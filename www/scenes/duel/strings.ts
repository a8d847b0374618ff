import type { Translated } from "../../parts/language/language.js";

const en = {
  beat: (result: string) => `Beat ${result}`,
  match: (result: string) => `Match ${result}`,
  rule: "A click turns a dial 90°, then the one it points at, and so on.",
  sides: ["You", "Your friend"],
  verdicts: ["Your friend wins.", "A draw.", "You win!"],
  solution: "A solution",
  bySolution: "The hint found this one.",
  answer: "Send it back",
  board: "Back to the board",
  compare: "Compare",
  alt: (own: string, rival: string) => `Two plays side by side: ${own} against ${rival}.`,
};

const zh: typeof en = {
  beat: (result) => `挑战 ${result}`,
  match: (result) => `追平 ${result}`,
  rule: "点一个表盘，它转 90°，它指向的表盘也跟着转。",
  sides: ["你", "好友"],
  verdicts: ["好友赢了。", "平局。", "你赢了！"],
  solution: "参考解法",
  bySolution: "这是提示给出的解法。",
  answer: "回给好友",
  board: "回到棋盘",
  compare: "对比",
  alt: (own, rival) => `两种走法并排对比：${own} 对 ${rival}。`,
};

export const sidesText: Translated<typeof en> = { en, zh };
