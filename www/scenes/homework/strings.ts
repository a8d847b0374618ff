import type { Translated } from "../../parts/language/language.js";
import { LONGEST_NAME } from "./assignment.js";

const en = {
  homework: "Homework",
  intro: "Your questions are made from your ID, so type it as your teacher has it.",
  id: "Student ID",
  name: "Name (optional)",
  start: "Start",
  noId: "Type your ID first.",
  longId: `An ID has at most ${LONGEST_NAME} characters.`,
  earlier: "Work is kept for each ID used here:",
  otherQuestions: "Another ID has other questions, so it starts with no answers.",
  handIn: "Hand in",
  change: "Change",
  right: (right: number, all: number) => `${right} of ${all} right`,
  wrong: (titles: string[]) => `Not right yet: ${titles.join("; ")}`,
  blank: (titles: string[]) => `Still blank: ${titles.join("; ")}`,
  send: "Send your teacher this code, in a chat or a form. If you change an answer, send the new code.",
  code: "Your code",
  saveFile: "Save as a file",
  back: "Back to the questions",
};

const zh: typeof en = {
  homework: "作业",
  intro: "题目按学号生成，每人不同，请准确填写。",
  id: "学号",
  name: "姓名（可不填）",
  start: "开始",
  noId: "请先填写学号。",
  longId: `学号最多 ${LONGEST_NAME} 个字符。`,
  earlier: "在这里用过的学号，作答都还在：",
  otherQuestions: "换了学号，题目也会不同，需要从头作答。",
  handIn: "交作业",
  change: "修改",
  right: (right, all) => `答对 ${right} / ${all} 题`,
  wrong: (titles) => `还不对：${titles.join("、")}`,
  blank: (titles) => `还没做：${titles.join("、")}`,
  send: "把这个作业码发给老师，聊天或问卷都行。改了答案，要重新发一次。",
  code: "你的作业码",
  saveFile: "存为文件",
  back: "回到题目",
};

export const homeworkText: Translated<typeof en> = { en, zh };
