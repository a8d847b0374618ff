import type { ToolKind } from "../../../../parts/workbench/kind.js";
import type reference from "./reference.json";

export const trade: ToolKind<keyof typeof reference> = {
  rank: 60,
  name: { en: "Four for one", zh: "四次换四邻" },
  question: "back",
  choices: ["tap", "pick"],
  work: ["trades"],
  needsAlgebra: true,
  load: () => import("./view.js"),
};
