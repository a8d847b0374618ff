import { plainWord } from "../../parts/scene/attributes.js";
import { controlsWithout } from "../../parts/scene/controls.js";
import { later, type SceneCode, type SceneKind } from "../../parts/scene/kind.js";
import { loadPart } from "../../wasm/engine.js";
import { asDemonstration, isPicture, labPictures, toolOf } from "./forms.js";

export { labPictures };

const pictures = later(async () => (await Promise.all([import("./pictures/index.js"), loadPart("full")]))[0]);

export type Pictures = typeof pictures;

export async function loadLab({ presenting }: { presenting: boolean }): Promise<SceneCode> {
  const { codeOn } = await import("./view.js");
  return codeOn(pictures, presenting);
}

export const lab: SceneKind = {
  mode: "lab",
  rank: 30,
  name: { en: "Lab", zh: "实验室" },
  attributes: [
    ...["size", "start", "clicks", "show", "tool", "from", "run", "turn"],
    ...[
      "identity",
      "counts",
      "header",
      "stored",
      "versus",
      "cells",
      "tap",
      "since",
      "open",
      "pick",
      "moved",
      "trades",
    ],
  ],
  flags: ["header", "stored"],
  controls: {
    usual: controlsWithout(),
    optional: ["score", "tools", "panel", "playback", "undo", "redo", "restart", "speed", "sound"],
  },
  room: { stage: "board", around: 436 },
  address: {
    place: "lab",
    tools: ["show", "tool"],
    menu: {
      group: "learn",
      en: ["Lab", "A free board with identity and inverse"],
      zh: ["实验室", "不限步数，试试单位元和逆元"],
    },
    link: { autoplay: "" },
  },
  inLesson: "demo",
  forms: { demo: { of: asDemonstration } },
  pictures: labPictures,
  engine: () => "core",
  further: (description) => (isPicture(plainWord(toolOf(description))) ? pictures : undefined),
  load: () => loadLab({ presenting: false }),
};
