import type { ToolKind } from "../../../../parts/workbench/kind.js";

export const worth: ToolKind<never> = {
  rank: 210,
  name: { en: "Worth and bonus", zh: "价值与加分" },
  question: "score",
  needsAlgebra: true,
  load: () => import("./view.js"),
};
