import type { ToolKind } from "../../../../parts/workbench/kind.js";

export const inverse: ToolKind<never> = {
  rank: 40,
  name: { en: "Find the way back", zh: "找路回起点" },
  question: "back",
  demonstrates: "inverse",
  picture: () => ({ usual: "inverse", omits: [] }),
  load: () => import("./view.js"),
};
