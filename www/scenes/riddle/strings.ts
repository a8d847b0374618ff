import type { Translated } from "../../parts/language/language.js";

const en = {
  grade: "Grade",
  grades: ["Easy", "Tricky", "Hard"],
  previous: "Previous riddle",
  next: "Next riddle",
  onward: "Next",
  rules: [
    "Find a dial that must turn though no neighbour will point at it, and click it.",
    "Where more chains come in than a dial must turn, it went right round.",
  ],
};

const zh: typeof en = {
  grade: "难度",
  grades: ["入门", "进阶", "高手"],
  previous: "上一题",
  next: "下一题",
  onward: "下一题",
  rules: [
    "找一个必须转、却没有邻居会指向它的表盘，点它。",
    "传进来的连锁比该转的次数还多，说明它多转了一整圈。",
  ],
};

export const riddleText: Translated<typeof en> = { en, zh };
