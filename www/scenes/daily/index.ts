import { controlsWithout } from "../../parts/scene/controls.js";
import type { SceneKind } from "../../parts/scene/kind.js";
import { loadChallenge, loadPainter } from "../levels/index.js";
import { today } from "./dates.js";

export const daily: SceneKind = {
  mode: "daily",
  rank: 20,
  name: { en: "This date’s board", zh: "这一天的题" },
  attributes: ["date", "clicks", "solved", "pencil", "show"],
  controls: { usual: controlsWithout("speed") },
  room: { stage: "board", around: 312 },
  address: {
    place: "daily",
    names: ["date", "show"],
    menu: {
      group: "play",
      en: ["Daily", "A new board every day"],
      zh: ["每日一题", "每天一个新局面"],
    },
    read: (parts) => ({ date: parts.join("/") }),
    write: ({ date }) => [date === today() ? undefined : date],
    link: { autoplay: "", save: "stars-only" },
  },
  inLesson: "daily",
  needsFolder: true,
  engine: () => "solver",
  async load() {
    const [{ codeOn }, challenges] = await Promise.all([import("./view.js"), loadChallenge()]);
    return codeOn(challenges);
  },
  picture: loadPainter,
};
