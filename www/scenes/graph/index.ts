import { controlsWithout } from "../../parts/scene/controls.js";
import { EXHIBITS } from "../../parts/scene/exhibits.js";
import type { SceneKind } from "../../parts/scene/kind.js";

export const graph: SceneKind = {
  mode: "graph",
  rank: 90,
  name: { en: "Chip-firing", zh: "筹码发射" },
  attributes: [
    "graph",
    "format",
    "directed",
    "undirected",
    "header",
    "stored",
    "sink",
    "chips",
    "pile",
    "fired",
    "outcome",
    "rotors",
    "places",
    "show",
    "tap",
    "power",
  ],
  flags: ["directed", "undirected", "header", "stored"],
  controls: { usual: controlsWithout() },
  room: { stage: "square", around: 345, taller: { graphs: 200, matrices: 80, group: 130, shortcut: 50 } },
  address: {
    place: "graph",
    tools: ["show", "tap"],
    menu: EXHIBITS,
    link: { save: "typed-only" },
  },
  inLesson: "graph",
  needsFolder: true,
  engine: () => "graph",
  picture: () => import("./picture.js"),
  load: async () => (await import("./view.js")).code,
};
