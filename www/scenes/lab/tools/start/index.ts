import type { ToolKind } from "../../../../parts/workbench/kind.js";
import type reference from "./reference.json";

export const start: ToolKind<keyof typeof reference> = {
  rank: 0,
  name: { en: "Identity and inverse", zh: "单位元与逆元" },
  choices: ["identity"],
  // An identity or an inverse that was played from the opening tables is the thing to show.
  asDemonstration: ({ run = "start", identity = "" }) => ({
    show: run,
    identity: run === "inverse" ? "" : identity,
  }),
  load: () => import("./view.js"),
};
