import { controlsWithout } from "../../parts/scene/controls.js";
import type { SceneKind } from "../../parts/scene/kind.js";
import { asDemonstration, onWorkbench, TALLER, toolbox, toolboxFor } from "./toolbox.js";

export { asDemonstration, onWorkbench, TALLER, toolbox, toolboxFor };

export const lab: SceneKind = {
  mode: "lab",
  rank: 30,
  name: { en: "Lab", zh: "实验室" },
  ...onWorkbench(toolbox),
  controls: {
    usual: controlsWithout(),
    optional: ["score", "tools", "panel", "playback", "undo", "redo", "restart", "speed", "sound"],
  },
  room: { stage: "board", around: 436, taller: TALLER },
  address: {
    place: "lab",
    tools: ["show", "tool"],
    menu: {
      group: "learn",
      en: ["Lab", "A free board with identity and inverse"],
      zh: ["实验室", "不限步数，试试单位元和逆元"],
    },
    link: { autoplay: "" },
  },
  load: async () => (await import("./view.js")).code,
  picture: () => import("./picture.js"),
};
