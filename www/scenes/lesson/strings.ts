import type { Translated } from "../../parts/language/language.js";
import { defineProblems } from "../../parts/language/problems.js";

export const refuse = defineProblems({
  en: {
    NewerLesson: "the lesson comes from a newer version",
    NoSteps: "the lesson has no steps",
    NoSuchStep: (step: string) => `the lesson has no step “${step}”`,
    NoWindow: "The browser did not open the second window. Allow pop-ups for this page.",
    SameId: "two steps have the same id",
    KeyTwice: (key: string) => `${key} is given twice, and only the last is used`,
    NoSuchField: (name: string) => `there is no field “${name}”`,
    Expected: (form: string) => `expected ${form}`,
    InStep: (step: number, cause: string) => `step ${step}: ${cause}`,
  },
  zh: {
    NewerLesson: "课件来自更新的版本",
    NoSteps: "课件里一页也没有",
    NoSuchStep: (step) => `课件里没有“${step}”这一页`,
    NoWindow: "浏览器没有打开第二个窗口，请允许本页弹出窗口。",
    SameId: "有两页的 id 相同",
    KeyTwice: (key) => `${key} 出现了两次，只采用了最后一个`,
    NoSuchField: (name) => `没有“${name}”这个字段`,
    Expected: (form) => `此处应为 ${form}`,
    InStep: (step, cause) => `第 ${step} 页：${cause}`,
  },
});

const en = {
  previous: "Previous step",
  next: "Next step",
  chapters: (step: number, steps: number) => `Step ${step} of ${steps}. Go to`,
  path: "Which lecture",
  paths: { general: "General talk", short: "Five minutes", algebra: "Algebra" },
  pick: "Choose steps",
  fullScreen: "Full screen",
  optional: (chapter: string) => `Optional: ${chapter}`,
  mark: "Mark dials without turning them",
  notesWindow: "Notes in a second window",
  print: "Print a handout",
  code: "Show a code for the room’s phones",
  exports: { "export-pptx": "PowerPoint", "export-beamer": "Beamer", "print-slides": "Print 16:9" },
  notFetched: "This figure had not loaded when the page was printed. Check the connection and print again.",
  notPrinted: (first: number) => `The steps from ${first} on are left out. Split the lesson to print them.`,
};

const zh: typeof en = {
  previous: "上一页",
  next: "下一页",
  chapters: (step, steps) => `第 ${step} 页，共 ${steps} 页。跳转到`,
  path: "选择讲法",
  paths: { general: "通俗讲座", short: "五分钟速览", algebra: "代数课" },
  pick: "自选内容",
  fullScreen: "全屏",
  optional: (chapter) => `选讲：${chapter}`,
  mark: "只标记表盘，不转动",
  notesWindow: "在另一个窗口看讲稿",
  print: "打印讲义",
  code: "显示二维码，让大家用手机试",
  exports: { "export-pptx": "PowerPoint", "export-beamer": "Beamer", "print-slides": "打印 16:9" },
  notFetched: "打印时这幅图还没有加载出来，请检查网络后重新打印。",
  notPrinted: (first) => `第 ${first} 页及以后的内容没有打印，请把课件拆开后再打印。`,
};

export const lessonText: Translated<typeof en> = { en, zh };
