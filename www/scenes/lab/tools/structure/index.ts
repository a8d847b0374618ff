import type { ToolKind } from "../../../../parts/workbench/kind.js";
import type reference from "./reference.json";

export const structure: ToolKind<keyof typeof reference> = {
  rank: 120,
  name: { en: "Structure", zh: "群的结构" },
  question: "group",
  choices: ["open"],
  taller: 40,
  load: () => import("./view.js"),
};
