import { nounFor } from "../../../../parts/language/language.js";
import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    turnsInAll: (count: number) => `${nounFor(count, "turn")} in all`,
  },
  zh: {
    turnsInAll: () => "总转动次数",
  },
});
