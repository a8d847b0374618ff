import type { Translated } from "../../parts/language/language.js";
import { defineProblems } from "../../parts/language/problems.js";

export const refuse = defineProblems({
  en: {
    NewerLesson: "the lesson comes from a newer version",
    NoSteps: "the lesson has no steps",
    NoSuchStep: (step: string) => `the lesson has no step “${step}”`,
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
  fullScreen: "Full screen",
  intro: (tool: string) =>
    `Set a scene with any tool, then come here and add it as a step. The current one is from “${tool}”.`,
  addStep: "Add the current scene",
  undo: "Undo edit",
  redo: "Redo edit",
  title: "Title",
  caption: "Caption",
  fieldOf: (field: string, step: number) => `${field} of step ${step}`,
  moveUp: (step: number) => `Move step ${step} up`,
  moveDown: (step: number) => `Move step ${step} down`,
  delete: (step: number) => `Delete step ${step}`,
  present: "Present",
  saveFile: "Save file",
  clear: "Clear",
  openFile: "Open file",
  fromLecture: "Start from the lecture",
  tooLongForLink: "This lesson is too long for a link. Save it as a file.",
  draftTrouble: {
    damaged: "The saved lesson could not be read. Its data is kept aside.",
    newer: "The saved lesson is from a newer version and is left as it is. Save this one as a file.",
    full: "The browser’s storage is full, so this lesson is not being saved. Save it as a file.",
    blocked: "This browser is not saving the lesson. Save it as a file.",
  },
};

const zh: typeof en = {
  previous: "上一页",
  next: "下一页",
  chapters: (step, steps) => `第 ${step} 页，共 ${steps} 页。跳转到`,
  fullScreen: "全屏",
  intro: (tool) => `先用任意工具摆好场景，再到这里把它加为一页。当前场景来自“${tool}”。`,
  addStep: "添加当前场景",
  undo: "撤销课件修改",
  redo: "重做课件修改",
  title: "标题",
  caption: "说明",
  fieldOf: (field, step) => `第 ${step} 页的${field}`,
  moveUp: (step) => `上移第 ${step} 页`,
  moveDown: (step) => `下移第 ${step} 页`,
  delete: (step) => `删除第 ${step} 页`,
  present: "放映",
  saveFile: "存为文件",
  clear: "清空",
  openFile: "打开文件",
  fromLecture: "以内置讲座为底稿",
  tooLongForLink: "课件太长，无法放进链接，请存为文件。",
  draftTrouble: {
    damaged: "保存的课件无法读取，原数据已单独保留。",
    newer: "保存的课件来自更新的版本，已原样保留；请把这份存为文件。",
    full: "浏览器的存储空间已满，课件没有保存，请存为文件。",
    blocked: "浏览器不允许保存课件，请存为文件。",
  },
};

export const lessonText: Translated<typeof en> = { en, zh };
