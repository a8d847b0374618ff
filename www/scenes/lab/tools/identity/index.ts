import type { ToolKind } from "../../../../parts/workbench/kind.js";
import type reference from "./reference.json";

export const identity: ToolKind<keyof typeof reference> = {
  rank: 30,
  name: { en: "Identities", zh: "各种单位元" },
  question: "back",
  choices: ["identity", "counts", "header", "stored", "pick"],
  demonstrates: "identity",
  taller: 24,
  load: () => import("./view.js"),
};
