import type { Translated } from "../../parts/language/language.js";
import { defineProblems } from "../../parts/language/problems.js";

export const refuseStep = defineProblems({
  en: { UnknownExercise: (name: string) => `there is no exercise “${name}”` },
  zh: { UnknownExercise: (name) => `没有“${name}”这道练习` },
});

const en = {
  notes: "Notes",
  chapter: "Chapter that starts here",
  preview: "Preview",
  captionHint: "Caption, with any formula between $ and $",
  addExercise: "Add an exercise",
  exercise: "Exercise",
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
  pick: "Choose from the lectures",
  fromLecture: "Start from the lecture",
  mendFirst: (step: number) => `Choose an exercise for step ${step} before presenting.`,
  linkForOthers: "Get a link for others",
  untimed: (steps: number) => `, and ${steps === 1 ? "1 step" : `${steps} steps`} of your own`,
  overLimit: "This lesson is over the limit of 1 MB. Shorten it, or the editor will not open its file.",
  tooLongForLink: "This lesson is too long for a link. Save it as a file.",
  draftTrouble: {
    damaged: "The saved lesson could not be read. Its data is kept aside.",
    newer: "The saved lesson is from a newer version and is left as it is. Save this one as a file.",
    full: "The browser’s storage is full, so this lesson is not being saved. Save it as a file.",
    blocked: "This browser is not saving the lesson. Save it as a file.",
  },
};

const zh: typeof en = {
  notes: "讲稿",
  chapter: "从这页开始的章节",
  preview: "预览",
  captionHint: "说明，公式写在两个 $ 之间",
  addExercise: "添加一道练习",
  exercise: "练习",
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
  pick: "从内置讲座里挑选",
  fromLecture: "以内置讲座为底稿",
  mendFirst: (step) => `请先为第 ${step} 页选一道练习，再放映。`,
  linkForOthers: "生成给别人的链接",
  untimed: (steps) => `，另有自己添加的 ${steps} 页`,
  overLimit: "课件超过了 1 MB 的上限。请删减一些，否则存出的文件无法再打开编辑。",
  tooLongForLink: "课件太长，无法放进链接，请存为文件。",
  draftTrouble: {
    damaged: "保存的课件无法读取，原数据已单独保留。",
    newer: "保存的课件来自更新的版本，已原样保留；请把这份存为文件。",
    full: "浏览器的存储空间已满，课件没有保存，请存为文件。",
    blocked: "浏览器不允许保存课件，请存为文件。",
  },
};

export const editorText: Translated<typeof en> = { en, zh };
