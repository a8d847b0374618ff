import { controlsWithout } from "../../parts/scene/controls.js";
import { EXHIBITS } from "../../parts/scene/exhibits.js";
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
    menu: EXHIBITS,
    link: { save: "typed-only" },
  },
  inLesson: "euclid",
  needsFolder: true,
  engine: () => "piles",
  load: async () => (await import("./view.js")).code,
  picture: () => import("./picture.js"),
};
