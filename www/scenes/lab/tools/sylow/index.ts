import type { ToolKind } from "../../../../parts/workbench/kind.js";

export const sylow: ToolKind<never> = {
  rank: 170,
  name: { en: "Prime parts", zh: "按素数拆分" },
  question: "inside",
  board: { clicks: "0,0" },
  needsAlgebra: true,
  load: () => import("./view.js"),
};
