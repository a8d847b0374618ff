import { controlsWithout } from "../../parts/scene/controls.js";
import type { SceneKind } from "../../parts/scene/kind.js";
import { loadChallenge, loadPainter } from "../levels/index.js";

export const riddle: SceneKind = {
  mode: "riddle",
  rank: 15,
  name: { en: "Riddle", zh: "谜题" },
  attributes: ["grade", "seed", "clicks", "solved", "pencil"],
  controls: { usual: controlsWithout("speed") },
  room: { stage: "board", around: 312 },
  address: {
    place: "riddle",
    names: ["grade", "seed"],
    menu: {
      group: "play",
      en: ["Riddles", "Which clicks led here?"],
      zh: ["谜题", "推一推，点了哪几下"],
    },
    read: ([grade = "", ...seed]) => ({ grade, seed: seed.join("/") }),
    write: ({ grade, seed }) => [grade, seed],
    link: { autoplay: "", save: "stars-only" },
  },
  inLesson: "riddle",
  needsFolder: true,
  engine: () => "solver",
  async load() {
    const [{ codeOn }, challenges] = await Promise.all([import("./view.js"), loadChallenge()]);
    return codeOn(challenges);
  },
  picture: loadPainter,
};
