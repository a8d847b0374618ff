import type { ToolKind } from "../../../../parts/workbench/kind.js";

export const edit: ToolKind<never> = {
  rank: 220,
  name: { en: "Size and start", zh: "尺寸与起点" },
  load: () => import("./view.js"),
};
