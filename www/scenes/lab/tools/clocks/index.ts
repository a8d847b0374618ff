import type { ToolKind } from "../../../../parts/workbench/kind.js";
import type reference from "./reference.json";

export const clocks: ToolKind<keyof typeof reference> = {
  rank: 110,
  name: { en: "Clocks", zh: "几只钟" },
  question: "group",
  choices: ["identity"],
  needsAlgebra: true,
  load: () => import("./view.js"),
};
