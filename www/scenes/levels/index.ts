import { controlsWithout } from "../../parts/scene/controls.js";
import type { SceneKind } from "../../parts/scene/kind.js";

export type { Challenge, Records } from "./challenge.js";
export type { Effort } from "./progress.js";

export type Challenges = typeof import("./challenge-view.js");

/** A game played for stars, with its view, for a scene that has levels of its own. */
export function loadChallenge(): Promise<Challenges> {
  return import("./challenge-view.js");
}

/** The picture of any scene that holds such a game. */
export const loadPainter: SceneKind["picture"] = () => import("./picture.js");

export const levels: SceneKind = {
  mode: "levels",
  rank: 10,
  name: { en: "Levels", zh: "闯关" },
  attributes: ["level", "clicks", "solved", "pencil", "show"],
  controls: { usual: controlsWithout("speed") },
  room: { stage: "board", around: 312 },
  address: {
    place: "levels",
    names: ["level", "show"],
    menu: {
      group: "play",
      en: ["Levels", "One idea at a time, in ten chapters"],
      zh: ["闯关", "十个章节，一次学一招"],
    },
    read: (parts) => ({ level: parts.join("/") }),
    write: ({ level }) => [level],
    link: { autoplay: "", save: "stars-only" },
  },
  inLesson: "levels",
  keeps: { records: /^progress$|^game:.*\/effort$/, load: async () => (await import("./keeper.js")).keeper },
  needsFolder: true,
  engine: () => "solver",
  load: async () => (await import("./view.js")).code,
  picture: loadPainter,
};
