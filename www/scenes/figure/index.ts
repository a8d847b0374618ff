import type { Form, SceneKind } from "../../parts/scene/kind.js";
import { described } from "../../parts/storage/description.js";

/** The lab's tool that shows each figure. */
const TOOLS: Record<string, string> = {
  tree: "views",
  counts: "views",
  pile: "views",
  odometer: "odometer",
  inverse: "inverse",
  identity: "identity",
  table: "identity",
  orders: "order",
  worth: "worth",
};

const alive = (mode: string): Form => ({
  of: ({ show = "", ...board }) => described({ ...board, mode, show: TOOLS[show] }),
});

export const figure: SceneKind = {
  mode: "figure",
  rank: 50,
  name: { en: "Still figure", zh: "静态图" },
  attributes: ["size", "start", "clicks", "counts", "header", "stored", "show", "identity", "steps"],
  flags: ["header", "stored"],
  controls: { usual: ["playback"] },
  room: { stage: "still", around: 16 },
  address: { place: "lab", link: {} },
  forms: { demo: alive("demo"), lab: alive("lab") },
  engine: ({ show = "" }) => (/worth/i.test(show) ? "full" : "core"),
  picture: () => import("./picture.js"),
  load: async () => (await import("./view.js")).code,
};
