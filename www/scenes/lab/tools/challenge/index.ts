import type { ToolKind } from "../../../../parts/workbench/kind.js";
import type reference from "./reference.json";

export const challenge: ToolKind<keyof typeof reference> = {
  rank: 50,
  name: { en: "Find the way back", zh: "找路回起点" },
  work: ["since"],
  partOf: "inverse",
  demonstrates: "inverse",
  load: () => import("./view.js"),
};
