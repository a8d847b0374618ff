import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    rows: "Rows",
    columns: "Columns",
    startField: "The start, as rows of U R D L",
    editNote: "Tap a dial to turn it alone. A new start clears the clicks.",
    acyclic: "No cycles: this start is in the group.",
    allUp: "All up",
    randomStart: "Random",
    putBack: "Put back",
  },
  zh: {
    rows: "行",
    columns: "列",
    startField: "起点，每行用 U R D L 书写",
    editNote: "点表盘只转它自己。更改起点会清空已有的点击。",
    acyclic: "没有环，这个起点是群中的元素。",
    allUp: "全部朝上",
    randomStart: "随机",
    putBack: "恢复原样",
  },
});
