import type { ToolKind } from "../../../../parts/workbench/kind.js";
import type reference from "./reference.json";

export const whole: ToolKind<keyof typeof reference> = {
  rank: 150,
  name: { en: "A whole small group", zh: "小群全貌" },
  question: "inside",
  choices: ["cells"],
  board: { size: "1x2" },
  needsAlgebra: true,
  taller: 40,
  load: () => import("./view.js"),
};
