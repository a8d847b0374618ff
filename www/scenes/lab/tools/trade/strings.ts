import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    tableOfClicks: "Table of clicks",
    sameBoard: "The board it makes",
    someOwing: "in all, some negative",
    round: "Trade a round",
    ways: { give: "Four out", take: "Four in" },
    tradeNote:
      "Tap a count to trade four there for one on each neighbour, or the other way. The board never changes.",
    tasks: { rim: "From nothing", shrink: "Shrink 104", lift: "Lift −1" },
    sideBySide: "Side by side",
    tradedTo: (total: string) => `The table now adds up to ${total}. The board is the same.`,
  },
  zh: {
    tableOfClicks: "点击次数表",
    sameBoard: "点出的局面",
    someOwing: "总和，其中有负数",
    round: "换一轮",
    ways: { give: "换出四次", take: "换入四次" },
    tradeNote: "点一个数，把它的四次换成四邻各一次，也可以反着换。局面始终不变。",
    tasks: { rim: "从零开始", shrink: "缩减 104", lift: "抬升 −1" },
    sideBySide: "并排对比",
    tradedTo: (total) => `表中总和现在是 ${total}，局面不变。`,
  },
});
