import type { SceneKind } from "../../parts/scene/kind.js";

export const figure: SceneKind = {
  mode: "figure",
  rank: 50,
  name: { en: "Still figure", zh: "静态图" },
  attributes: ["size", "start", "clicks", "counts", "header", "stored", "show", "identity", "steps"],
  flags: ["header", "stored"],
  controls: { usual: ["playback"] },
  room: { stage: "still", around: 16 },
  address: { place: "lab", link: {} },
  engine: ({ show = "" }) => (/worth/i.test(show) ? "algebra" : "core"),
  picture: () => import("./picture.js"),
  load: async () => (await import("./view.js")).code,
};
