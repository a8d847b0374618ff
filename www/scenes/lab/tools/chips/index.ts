import type { ToolKind } from "../../../../parts/workbench/kind.js";
import type reference from "./reference.json";

export const chips: ToolKind<keyof typeof reference> = {
  rank: 20,
  name: { en: "Chips in any order", zh: "筹码随便走" },
  question: "order",
  work: ["moved"],
  board: { size: "3x3", clicks: "0,0 1,0 1,1x2 2,0" },
  needsAlgebra: true,
  load: () => import("./view.js"),
};
