import { plainWord } from "../../parts/scene/attributes.js";
import { controlsWithout } from "../../parts/scene/controls.js";
import { later, type SceneKind } from "../../parts/scene/kind.js";
import { described } from "../../parts/storage/description.js";
import { showNotesIfAsked } from "./notes-start.js";

showNotesIfAsked();

/** The panel in which a teacher collects scenes as steps. */
export const editor = later(() => import("./editor.js"));

const course = later(() => import("./course.js"));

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
    names: ["path", "step"],
    menu: {
      group: "learn",
      en: ["Lectures", "Three guided talks for a projector"],
      zh: ["讲座", "三种讲法，适合投影"],
    },
    read(parts) {
      const path = ["short", "algebra"].find((name) => name === parts[0]);
      return described({ path, step: parts.slice(path ? 1 : 0).join("/") });
    },
    write: ({ path, step }) => [path, step],
    link: { save: "answers-only" },
    presented: true,
  },
  keeps: { records: /^lesson$/, load: async () => (await import("./keeper.js")).keeper },
  needsFolder: true,
  engine: () => "core",
  // A lesson of version 4 names built-in steps.
  further: ({ path = "", lesson = "" }) =>
    plainWord(path) === "algebra" || /version["”]\W*[4４]/.test(lesson) ? course : undefined,
  holds: ["demo", "play"],
  load: async () => (await import("./view.js")).codeOn(course),
};
