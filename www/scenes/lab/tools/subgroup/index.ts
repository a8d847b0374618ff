import type { ToolKind } from "../../../../parts/workbench/kind.js";
import type reference from "./reference.json";

export const subgroup: ToolKind<keyof typeof reference> = {
  rank: 140,
  name: { en: "Subgroups", zh: "子群" },
  question: "inside",
  choices: ["cells", "tap"],
  presented: { tap: "click" },
  asDemonstration: () => ({ tap: "" }),
  load: () => import("./view.js"),
};
