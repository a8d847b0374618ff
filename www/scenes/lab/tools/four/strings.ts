import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    fourClicks: "Four clicks on one dial",
    oneEach: "One on each neighbour",
    fourNote: "Tap a dial to try another.",
  },
  zh: {
    fourClicks: "一个表盘点四次",
    oneEach: "每个邻居点一次",
    fourNote: "点别的表盘再试试。",
  },
});
