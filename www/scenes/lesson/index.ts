import { plainWord } from "../../parts/scene/attributes.js";
import { controlsWithout } from "../../parts/scene/controls.js";
import { later, type SceneKind } from "../../parts/scene/kind.js";
import { described } from "../../parts/storage/description.js";

/** The panel in which a teacher collects scenes as steps. */
export const editor = later(() => import("./editor.js"));

const course = later(() => import("./course.js"));

/** The algebra path, and the notes for every path. */
export type Course = typeof course;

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
    menu: [
      {
        group: "learn",
        text: {
          en: { name: "Lecture", about: "Guided chapters for a projector" },
          zh: { name: "讲座", about: "适合投影的分章讲解" },
        },
      },
      {
        group: "learn",
        path: "short",
        text: {
          en: { name: "Five minutes", about: "The short lecture: identity and inverse" },
          zh: { name: "五分钟速览", about: "只讲单位元和逆元" },
        },
      },
      {
        group: "learn",
        path: "algebra",
        text: {
          en: { name: "Algebra", about: "The last lecture of a course" },
          zh: { name: "代数课", about: "学期的最后一讲" },
        },
      },
    ],
    read(parts) {
      const path = ["short", "algebra"].find((name) => name === parts[0]);
      return described({ path, step: parts.slice(path ? 1 : 0).join("/") });
    },
    write: ({ path, step }) => [path, step],
    link: { save: "answers-only" },
    presented: true,
  },
  keeps: { records: /^lesson$/, load: async () => (await import("./keeper.js")).keeper },
  needsExtras: true,
  engine: () => "core",
  further: ({ path = "" }) => (plainWord(path) === "algebra" ? course : undefined),
  holds: ["demo", "play"],
  load: async () => (await import("./view.js")).codeOn(course),
};
