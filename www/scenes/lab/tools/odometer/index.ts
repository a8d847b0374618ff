import type { ToolKind } from "../../../../parts/workbench/kind.js";

export const odometer: ToolKind<never> = {
  rank: 190,
  name: { en: "Odometer", zh: "里程计" },
  question: "score",
  load: () => import("./view.js"),
};
