import { controlsWithout } from "../../parts/scene/controls.js";
import type { SceneCode, SceneKind } from "../../parts/scene/kind.js";
import { loadEditor } from "../lesson/index.js";
import { asDemonstration, labPictures } from "./forms.js";

export { labPictures };

export async function loadLab({ presenting }: { presenting: boolean }): Promise<SceneCode> {
  const [{ codeOn }, editor] = await Promise.all([import("./view.js"), loadEditor()]);
  return codeOn(editor, presenting);
}

export const lab: SceneKind = {
  mode: "lab",
  rank: 30,
  name: { en: "Lab", zh: "实验室" },
  attributes: [
    ...["size", "start", "clicks", "show", "tool", "from", "run", "turn"],
    ...["identity", "counts", "versus", "cells", "tap", "since", "open"],
  ],
  controls: {
    usual: controlsWithout(),
    optional: ["score", "tools", "panel", "playback", "undo", "redo", "restart", "speed", "sound"],
  },
  room: { stage: "board", around: 436 },
  address: {
    place: "lab",
    menu: [
      {
        text: {
          en: { name: "Lab", about: "A free board with identity and inverse" },
          zh: { name: "实验室", about: "不限步数，试试单位元和逆元" },
        },
      },
    ],
    link: { autoplay: "" },
  },
  inLesson: "demo",
  forms: { demo: { of: asDemonstration } },
  pictures: labPictures,
  engine: () => "group",
  load: () => loadLab({ presenting: false }),
};
