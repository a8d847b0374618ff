import { controlsWithout } from "../../parts/scene/controls.js";
import type { SceneKind } from "../../parts/scene/kind.js";
import { loadChallenge, loadPainter } from "../levels/index.js";

export const puzzle: SceneKind = {
  mode: "puzzle",
  rank: 27,
  name: { en: "Made puzzle", zh: "自制题" },
  attributes: ["level", "clicks", "solved", "pencil"],
  controls: { usual: controlsWithout("speed") },
  room: { stage: "board", around: 312 },
  address: {
    place: "puzzle",
    names: ["level"],
    read: (parts) => ({ level: parts.join("/") }),
    write: ({ level }) => [level],
    link: { autoplay: "", save: "stars-only" },
  },
  needsFolder: true,
  engine: () => "solver",
  async load() {
    const [{ codeOn }, challenges] = await Promise.all([import("./view.js"), loadChallenge()]);
    return codeOn(challenges);
  },
  picture: loadPainter,
};
