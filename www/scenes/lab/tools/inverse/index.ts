import type { ToolKind } from "../../../../parts/workbench/kind.js";
import type reference from "./reference.json";

export const inverse: ToolKind<keyof typeof reference> = {
  rank: 40,
  name: { en: "Find the way back", zh: "找路回起点" },
  question: "back",
  choices: ["pick"],
  demonstrates: "inverse",
  taller: 24,
  load: () => import("./view.js"),
};
