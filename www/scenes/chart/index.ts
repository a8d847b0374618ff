import type { SceneKind } from "../../parts/scene/kind.js";

export const chart: SceneKind = {
  mode: "chart",
  rank: 70,
  name: { en: "Chart of best scores", zh: "最高分图表" },
  attributes: ["size", "start", "steps", "pick"],
  controls: { usual: ["panel"] },
  room: { stage: "square", around: 130 },
  address: { place: "lecture" },
  inLesson: "chart",
  needsFolder: true,
  engine: () => "solver",
  load: async () => (await import("./view.js")).code,
  picture: () => import("./picture.js"),
};
