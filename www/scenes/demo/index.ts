import { controlsWithout } from "../../parts/scene/controls.js";
import type { SceneKind } from "../../parts/scene/kind.js";
import { onWorkbench, TALLER, toolboxFor } from "../lab/index.js";

const toolbox = toolboxFor("clicks");

/** One of the lab's tools, with its clicks cued. */
export const demo: SceneKind = {
  mode: "demo",
  rank: 40,
  name: { en: "Demonstration", zh: "演示" },
  ...onWorkbench(toolbox),
  controls: { usual: controlsWithout("speed", "sound"), optional: ["panel", "playback", "speed", "sound"] },
  room: { stage: "board", around: 262, taller: TALLER },
  address: { place: "lab", link: { autoplay: "" } },
  autoplays: true,
  load: async () => (await import("./view.js")).codeOn(toolbox),
  picture: () => import("./picture.js"),
};
