import type { ToolKind } from "../../../../parts/workbench/kind.js";

export const clicks: ToolKind<never> = {
  rank: 200,
  name: { en: "Replay", zh: "回放" },
  partOf: "odometer",
  load: () => import("./view.js"),
};
