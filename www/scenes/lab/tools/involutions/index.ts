import type { ToolKind } from "../../../../parts/workbench/kind.js";
import type reference from "./reference.json";

export const involutions: ToolKind<keyof typeof reference> = {
  rank: 160,
  name: { en: "Order 2", zh: "2 阶元" },
  question: "inside",
  choices: ["pick"],
  needsAlgebra: true,
  taller: 60,
  load: () => import("./view.js"),
};
