import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    firstOrder: "One order",
    secondOrder: "Another order",
    compareNote: "Click some dials to see them in two orders.",
    shuffle: "Shuffle",
  },
  zh: {
    firstOrder: "一种顺序",
    secondOrder: "另一种顺序",
    compareNote: "点几个表盘，两边会按不同顺序点。",
    shuffle: "换个顺序",
  },
});
