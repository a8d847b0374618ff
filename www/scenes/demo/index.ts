import { controlsWithout } from "../../parts/scene/controls.js";
import type { SceneKind } from "../../parts/scene/kind.js";
import { lab, labPictures, loadLab } from "../lab/index.js";

/** The lab, kept to one tool, with its clicks cued. */
export const demo: SceneKind = {
  mode: "demo",
  rank: 40,
  name: { en: "Demonstration", zh: "演示" },
  attributes: lab.attributes,
  flags: lab.flags,
  controls: { usual: controlsWithout("speed", "sound"), optional: ["panel", "playback", "speed", "sound"] },
  room: { stage: "board", around: 262 },
  address: { place: "lab", link: { autoplay: "" } },
  inLesson: "demo",
  forms: { lab: { of: (description) => ({ ...description, mode: "lab" }) } },
  pictures: labPictures,
  autoplays: true,
  engine: () => "core",
  further: lab.further,
  load: () => loadLab({ presenting: true }),
};
