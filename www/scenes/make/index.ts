import { controlsWithout } from "../../parts/scene/controls.js";
import type { SceneKind } from "../../parts/scene/kind.js";

const attributes = ["size", "start", "cells", "clicks", "send", "show"];

export const make: SceneKind = {
  mode: "make",
  rank: 26,
  name: { en: "Make a puzzle", zh: "出题" },
  attributes,
  controls: { usual: controlsWithout("speed") },
  room: { stage: "board", around: 312 },
  // A link's board becomes the visitor's draft, so that the address never holds an answer.
  address: { place: "make", names: [], tools: attributes },
  keeps: { records: /^puzzles$/, load: async () => (await import("./collection.js")).keeper },
  needsFolder: true,
  engine: () => "solver",
  load: async () => (await import("./view.js")).code,
  picture: () => import("./picture.js"),
};
