import { controlsWithout } from "../../parts/scene/controls.js";
import type { SceneKind } from "../../parts/scene/kind.js";
import { described } from "../../parts/storage/description.js";

export type Editor = typeof import("./editor.js");

/** The panel in which a teacher collects scenes as steps. */
export function loadEditor(): Promise<Editor> {
  return import("./editor.js");
}

export const lesson: SceneKind = {
  mode: "lesson",
  rank: 60,
  name: { en: "Lesson", zh: "课件" },
  attributes: ["lesson", "path", "step", "changes"],
  controls: {
    usual: controlsWithout("sound", "note", "hint"),
    optional: ["panel", "playback", "speed", "sound"],
    // A caption needs the room that an exhibit's presets and forms would take.
    never: ["tools"],
  },
  room: { stage: "board", around: 520, captioned: true },
  address: {
    place: "lecture",
    menu: [
      {
        text: {
          en: { name: "Lecture", about: "Guided chapters for a projector" },
          zh: { name: "讲座", about: "适合投影的分章讲解" },
        },
      },
      {
        path: "short",
        text: {
          en: { name: "Five minutes", about: "The short lecture: identity and inverse" },
          zh: { name: "五分钟速览", about: "只讲单位元和逆元" },
        },
      },
    ],
    read(parts) {
      const isShort = parts[0] === "short";
      return described({ path: isShort && "short", step: parts.slice(Number(isShort)).join("/") });
    },
    write: ({ path, step }) => [path, step],
    presented: true,
  },
  needsExtras: true,
  engine: () => "group",
  holds: ["demo", "play"],
  load: async () => (await import("./view.js")).code,
};
