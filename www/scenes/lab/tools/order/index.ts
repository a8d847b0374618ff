import type { ToolKind } from "../../../../parts/workbench/kind.js";

export const order: ToolKind<never> = {
  rank: 130,
  name: { en: "Orders", zh: "元素的阶" },
  question: "inside",
  asDemonstration: ({ from, run = "" }) => ({ run: from === undefined ? "none" : run }),
  taller: 24,
  load: () => import("./view.js"),
};
