import type { ToolKind } from "../../../../parts/workbench/kind.js";
import type reference from "./reference.json";

export const smith: ToolKind<keyof typeof reference> = {
  rank: 100,
  name: { en: "Smith normal form", zh: "Smith 标准形" },
  question: "group",
  choices: ["pick"],
  board: { size: "2x2" },
  needsAlgebra: true,
  load: () => import("./view.js"),
};
