import { controlsWithout } from "../../parts/scene/controls.js";
import type { SceneKind } from "../../parts/scene/kind.js";
import { loadChallenge, loadPainter } from "../levels/index.js";
import { today } from "./dates.js";

export const daily: SceneKind = {
  mode: "daily",
  rank: 20,
  name: { en: "This date’s board", zh: "这一天的题" },
  attributes: ["date", "puzzle", "clicks", "solved", "pencil", "show"],
  controls: { usual: controlsWithout("speed") },
  room: { stage: "board", around: 312 },
  address: {
    place: "daily",
    names: ["date", "puzzle", "show"],
    menu: {
      group: "play",
      en: ["Daily", "A riddle and a board every day"],
      zh: ["每日一题", "每天一道谜题、一局冲分"],
    },
    read(parts) {
      const [, date = "", puzzle = date ? "" : "auto"] =
        /^(.*?)\/?(riddle|score)?\/?$/is.exec(parts.join("/")) ?? [];
      return { date, puzzle };
    },
    // Today's address has no date, so that a bookmark of it follows the calendar.
    write: ({ date, puzzle }) => (date === today() ? [puzzle ?? "score"] : [date, puzzle]),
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
