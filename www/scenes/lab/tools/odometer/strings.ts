import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    turnsInAll: "turns in all",
  },
  zh: {
    turnsInAll: "总转动次数",
  },
});
