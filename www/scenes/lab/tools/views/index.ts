import type { ToolKind } from "../../../../parts/workbench/kind.js";

export const views: ToolKind<never> = {
  rank: 80,
  name: { en: "Three views", zh: "三种视角" },
  question: "group",
  load: () => import("./view.js"),
};
