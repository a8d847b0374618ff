import { controlsWithout } from "../../parts/scene/controls.js";
import { type SceneKind, sceneCode } from "../../parts/scene/kind.js";
import { openPlay } from "./state.js";
import styles from "./styles.css";
import { Gain, playView } from "./view.js";

export { appearanceOf } from "./appearance.js";
export { WhyItScored } from "./ending.js";
// The game is the front page, so it is always loaded, and other scenes can build on it directly.
export type { Referee } from "./note.js";
export { openPlay, Play } from "./state.js";
export { Gain, playView, styles as playStyles };

export const play: SceneKind = {
  mode: "play",
  rank: 0,
  name: { en: "Game", zh: "游戏" },
  attributes: ["size", "start", "steps", "target", "cells", "clicks", "counts", "header", "stored", "solved"],
  flags: ["header", "stored"],
  controls: {
    usual: controlsWithout(),
    optional: ["score", "note", "clicks", "undo", "redo", "restart", "hint", "speed", "sound"],
  },
  room: { stage: "board", around: 312 },
  address: {
    place: "play",
    menu: {
      group: "play",
      en: ["The game", "Ten clicks to reach 10,000°"],
      zh: ["经典玩法", "十步之内转满一万度"],
    },
    link: { autoplay: "" },
  },
  inLesson: "play",
  engine: ({ counts }) => (counts === undefined ? "game" : "core"),
  load: async () => sceneCode({ open: openPlay, view: playView, styles: [styles] }),
  picture: () => import("./picture.js"),
};
