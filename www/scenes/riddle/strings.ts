import type { Translated } from "../../parts/language/language.js";

const en = {
  grade: "Grade",
  grades: ["Easy", "Tricky", "Hard"],
  previous: "Previous riddle",
  next: "Next riddle",
  onward: "Next",
};

const zh: typeof en = {
  grade: "难度",
  grades: ["入门", "进阶", "高手"],
  previous: "上一题",
  next: "下一题",
  onward: "下一题",
};

export const riddleText: Translated<typeof en> = { en, zh };
