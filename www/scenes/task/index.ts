import type { SceneKind } from "../../parts/scene/kind.js";

export const task: SceneKind = {
  mode: "task",
  rank: 64,
  name: { en: "Task", zh: "小任务" },
  attributes: ["size", "start", "goal", "cells", "without", "clicks"],
  controls: { usual: ["score", "note", "undo", "redo", "restart", "sound"] },
  room: { stage: "board", around: 240 },
  address: { place: "play", link: {} },
  needsFolder: true,
  engine: () => "game",
  load: async () => (await import("./view.js")).code,
  picture: () => import("./picture.js"),
};
