import type { ToolKind } from "../../../../parts/workbench/kind.js";
import type reference from "./reference.json";

export const laplacian: ToolKind<keyof typeof reference> = {
  rank: 90,
  name: { en: "The matrix", zh: "矩阵" },
  question: "group",
  choices: ["cells", "pick"],
  needsExtras: true,
  load: () => import("./view.js"),
};
