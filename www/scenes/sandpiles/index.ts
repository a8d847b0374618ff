import { EXHIBITS } from "../../parts/scene/exhibits.js";
import type { SceneKind } from "../../parts/scene/kind.js";

export const sandpiles: SceneKind = {
  mode: "sandpiles",
  rank: 80,
  name: { en: "Sandpiles", zh: "巨型沙堆" },
  attributes: ["size", "grains", "palette", "show", "drops", "together", "summed", "view"],
  controls: { usual: ["panel", "tools", "playback", "undo", "redo"] },
  room: { stage: "square", around: 292 },
  address: {
    place: "sandpiles",
    menu: EXHIBITS,
    link: { autoplay: "" },
  },
  inLesson: "sandpiles",
  needsFolder: true,
  engine: () => "piles",
  load: async () => (await import("./view.js")).code,
  picture: () => import("./picture.js"),
};
