import { controlsWithout } from "../../parts/scene/controls.js";
import type { SceneKind } from "../../parts/scene/kind.js";
import { loadChallenge } from "../levels/index.js";

export const duel: SceneKind = {
  mode: "duel",
  rank: 25,
  name: { en: "Challenge", zh: "挑战" },
  attributes: "level size start steps target cells rival own clicks solved pencil show".split(" "),
  controls: { usual: controlsWithout("speed") },
  room: { stage: "board", around: 312 },
  address: { place: "play", link: { save: "duels" } },
  needsFolder: true,
  engine: ({ level }) => (level ? "solver" : "game"),
  async load() {
    const [{ codeOn }, challenges] = await Promise.all([import("./view.js"), loadChallenge()]);
    return codeOn(challenges);
  },
  picture: () => import("./picture.js"),
};
