import type { ToolKind } from "../../../../parts/workbench/kind.js";
import type reference from "./reference.json";

export const compare: ToolKind<keyof typeof reference> = {
  rank: 10,
  name: { en: "Two orders", zh: "两种顺序" },
  question: "order",
  work: ["versus"],
  load: () => import("./view.js"),
};
