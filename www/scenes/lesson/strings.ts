import type { Translated } from "../../parts/language/language.js";

const en = {
  previous: "Previous step",
  next: "Next step",
  chapters: (step: number, steps: number) => `Step ${step} of ${steps}. Go to`,
  fullScreen: "Full screen",
  intro: "Set a scene with any tool, then come here and add it as a step.",
  addStep: "Add the current scene",
  undo: "Bring the steps back",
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
  draftProblem: {
    damaged: "The saved lesson could not be read. Its data is kept aside.",
    newer: "The saved lesson is from a newer version and is left as it is. Save this one as a file.",
  },
};

const zh: typeof en = {
  previous: "上一页",
  next: "下一页",
  chapters: (step, steps) => `第 ${step} 页，共 ${steps} 页。跳转到`,
  fullScreen: "全屏",
  intro: "先用任意工具摆好场景，再到这里把它加为一页。",
  addStep: "添加当前场景",
  undo: "找回刚才的页面",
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
  draftProblem: {
    damaged: "保存的课件无法读取，原数据已单独保留。",
    newer: "保存的课件来自更新的版本，已原样保留；请把这份存为文件。",
  },
};

export const lessonText: Translated<typeof en> = { en, zh };
