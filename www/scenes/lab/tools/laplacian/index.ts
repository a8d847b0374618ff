import type { ToolKind } from "../../../../parts/workbench/kind.js";
import type reference from "./reference.json";

export const laplacian: ToolKind<keyof typeof reference> = {
  rank: 90,
  name: { en: "The matrix", zh: "矩阵" },
  question: "group",
  choices: ["cells", "pick"],
  needsAlgebra: true,
  taller: 40,
  load: () => import("./view.js"),
};
