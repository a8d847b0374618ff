import { controlsWithout } from "../../parts/scene/controls.js";
import type { SceneKind } from "../../parts/scene/kind.js";

export type { Challenge } from "./challenge.js";

/** A game played for stars, with its view, for a scene that has levels of its own. */
export function loadChallenge(): Promise<typeof import("./challenge-view.js")> {
  return import("./challenge-view.js");
}

export const levels: SceneKind = {
  mode: "levels",
  rank: 10,
  name: { en: "Levels", zh: "闯关" },
  attributes: ["level", "clicks", "solved", "show"],
  controls: { usual: controlsWithout("speed") },
  room: { stage: "board", around: 312 },
  address: {
    place: "levels",
    menu: [
      {
        text: {
          en: { name: "Levels", about: "Learn by playing, from 2×2 upward" },
          zh: { name: "闯关", about: "从 2×2 起步，边玩边学" },
        },
      },
    ],
    read: (parts) => ({ level: parts.join("/") }),
    write: ({ level }) => [level],
    link: { autoplay: "", save: "stars-only" },
  },
  inLesson: "levels",
  needsExtras: true,
  engine: () => "solver",
  load: async () => (await import("./view.js")).code,
};
