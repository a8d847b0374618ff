import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    countsView: "Click counts",
    pileView: "Recurrent pile",
    viewsNote:
      "A click adds one to the counts and a grain to the pile, where four grains topple. The arrows stay a tree that leads off the board.",
    viewsFromStart:
      "The start is not all-up. The pile stands for the whole board, and the counts only for the clicks since.",
  },
  zh: {
    countsView: "点击次数",
    pileView: "常返沙堆",
    viewsNote: "每点一次，次数表加一，沙堆添一粒沙，满四粒就倒塌。箭头则始终是一棵通向棋盘外的树。",
    viewsFromStart: "起点不是全部朝上：沙堆对应整个局面，次数表只记此后的点击。",
  },
});
