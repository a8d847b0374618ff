import type { Translated } from "../../parts/language/language.js";
import { defineProblems } from "../../parts/language/problems.js";

export const refuse = defineProblems({
  en: {
    NotAnswers: "these are not answers to the exercises",
    HomeworkCode: "this is a homework code. Choose “Set homework”, and then “Mark codes”",
    NewerAnswers: "the answers come from a newer version",
    NoSuchExercise: (name: string) => `there is no exercise “${name}”`,
  },
  zh: {
    NotAnswers: "这不是练习的答卷",
    HomeworkCode: "这是作业码，请点“布置作业”，再点“批改作业码”",
    NewerAnswers: "答卷来自更新的版本",
    NoSuchExercise: (name) => `没有“${name}”这道练习`,
  },
});

const en = {
  previous: "Previous exercise",
  next: "Next exercise",
  number: (number: number) => `Exercise ${number}`,
  answer: "Your answer",
  examples: {
    clicks: "Tap dials, or type 0,0x5",
    dials: "Tap dials",
    board: "Tap dials",
    number: "A number",
  },
  check: "Check",
  right: (right: number, all: number) => `${right} of ${all} right`,
  student: "Your name",
  handIn: "Hand in a link or a file. Opening either checks the answers again.",
  handInFile: "These answers are too long for a link. Hand in a file.",
  ownAside: "You went on from a file. Your own answers are kept.",
  saveFile: "Save file",
  openFile: "Check a file",
  takeUp: "Go on from these answers",
  backToMine: "Back to mine",
  setHomework: "Set homework",
  ringed: "ringed",
  dimmed: "dimmed",
};

const zh: typeof en = {
  previous: "上一题",
  next: "下一题",
  number: (number) => `第 ${number} 题`,
  answer: "你的答案",
  examples: { clicks: "点表盘，或输入 0,0x5", dials: "点表盘", board: "点表盘", number: "输入数字" },
  check: "检查",
  right: (right, all) => `答对 ${right} / ${all} 题`,
  student: "你的名字",
  handIn: "交链接或者文件都行，打开时会重新批改。",
  handInFile: "答卷太长，放不进链接，请交文件。",
  ownAside: "现在接着做的是文件里的答卷，你原来的答卷还在。",
  saveFile: "存为文件",
  openFile: "批改文件",
  takeUp: "接着这份答卷做",
  backToMine: "回到我的答卷",
  setHomework: "布置作业",
  ringed: "带圈",
  dimmed: "暗着",
};

export const exerciseText: Translated<typeof en> = { en, zh };
