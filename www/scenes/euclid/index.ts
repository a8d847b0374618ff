import { controlsWithout } from "../../parts/scene/controls.js";
import type { SceneKind } from "../../parts/scene/kind.js";

export const euclid: SceneKind = {
  mode: "euclid",
  rank: 100,
  name: { en: "Euclid’s Game", zh: "欧几里得游戏" },
  attributes: ["numbers", "subtract", "opponent", "moves", "finished", "show", "range"],
  controls: { usual: controlsWithout("speed") },
  room: { stage: "square", around: 292 },
  address: {
    place: "euclid",
    tools: ["show"],
    menu: [
      {
        group: "explore",
        text: {
          en: { name: "Euclid’s Game", about: "Won before the first move" },
          zh: { name: "欧几里得游戏", about: "还没开始，胜负已定" },
        },
      },
    ],
  },
  inLesson: "euclid",
  needsExtras: true,
  engine: () => "full",
  load: async () => (await import("./view.js")).code,
};
