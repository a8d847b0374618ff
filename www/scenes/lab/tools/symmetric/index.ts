import type { ToolKind } from "../../../../parts/workbench/kind.js";
import type reference from "./reference.json";

export const symmetric: ToolKind<keyof typeof reference> = {
  rank: 180,
  name: { en: "Symmetric clicks", zh: "对称的点击" },
  question: "inside",
  choices: ["pick"],
  needsAlgebra: true,
  taller: 40,
  load: () => import("./view.js"),
};
