import type { ToolKind } from "../../../../parts/workbench/kind.js";
import type reference from "./reference.json";

export const four: ToolKind<keyof typeof reference> = {
  rank: 70,
  name: { en: "Four for one", zh: "四次换四邻" },
  choices: ["cells"],
  partOf: "trade",
  load: () => import("./view.js"),
};
