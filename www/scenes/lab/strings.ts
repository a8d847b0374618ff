import type { Translated } from "../../parts/language/language.js";
import type { Question } from "../../parts/workbench/kind.js";

const en = {
  tools: "More tools",
  close: "Close",
  lesson: "Make a lesson",
  questions: {
    order: "Does order matter?",
    back: "How do I get back?",
    group: "What is the group?",
    inside: "What is inside it?",
    score: "What scores?",
  } satisfies Record<Question, string>,
};

const zh: typeof en = {
  tools: "更多工具",
  close: "关闭",
  lesson: "制作课件",
  questions: {
    order: "顺序有关系吗？",
    back: "怎样回到起点？",
    group: "这是个什么群？",
    inside: "群里有什么？",
    score: "分数从哪来？",
  },
};

export const labText: Translated<typeof en> = { en, zh };
