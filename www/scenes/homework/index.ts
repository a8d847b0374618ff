import { later, type SceneKind } from "../../parts/scene/kind.js";

const loadTeacher = () => import("./teacher/view.js");
const teacher = later(loadTeacher);

export const homework: SceneKind = {
  mode: "homework",
  rank: 66,
  name: { en: "Homework", zh: "作业" },
  attributes: ["assignment", "show", "student", "exercise", "answers"],
  controls: { usual: ["panel", "undo", "redo", "restart"] },
  room: { stage: "board", around: 410 },
  address: {
    place: "homework",
    names: ["assignment", "show"],
    read: ([assignment = ""]) => ({ assignment }),
    write: ({ assignment, show }) => [show ? undefined : assignment],
    isOneWork: true,
  },
  keeps: { records: /^homework$/, load: async () => (await loadTeacher()).keeper },
  needsFolder: true,
  engine: () => "algebra",
  further: ({ assignment, show }) => (assignment && !show ? undefined : teacher),
  holds: ["exercises"],
  load: async () => (await import("./view.js")).codeOn(teacher),
  picture: () => import("./picture.js"),
};
