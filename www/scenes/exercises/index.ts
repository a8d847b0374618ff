import { controlsWithout } from "../../parts/scene/controls.js";
import { later, type SceneKind } from "../../parts/scene/kind.js";

export const wording = later(() => import("./wording.js"));

export const exercises: SceneKind = {
  mode: "exercises",
  rank: 65,
  name: { en: "Exercises", zh: "练习" },
  attributes: ["exercise", "exercises", "variant", "answers", "student", "clicks", "show"],
  controls: { usual: controlsWithout("speed", "sound") },
  room: { stage: "board", around: 360 },
  address: {
    place: "exercises",
    names: ["exercise", "show"],
    menu: {
      group: "learn",
      en: ["Exercises", "Sixteen, checked as you go"],
      zh: ["练习", "十六道题，当场批改"],
    },
    read: (parts) => ({ exercise: parts.join("/") }),
    write: ({ exercise, show }) => [show ? undefined : exercise],
    isOneWork: true,
  },
  inLesson: "exercises",
  isOwnInLesson: true,
  keeps: { records: /^game:(.*\/)?exercises(\?|$)/, load: async () => (await import("./keeper.js")).keeper },
  needsFolder: true,
  engine: () => "algebra",
  load: async () => (await import("./view.js")).code,
  picture: () => import("./picture.js"),
};
