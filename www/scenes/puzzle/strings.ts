import { degrees, type Translated } from "../../parts/language/language.js";
import { defineProblems } from "../../parts/language/problems.js";

export const refuse = defineProblems({
  en: { NoPuzzle: "this puzzle is cut short or damaged", NewerPuzzle: "this puzzle is from a newer version" },
  zh: { NoPuzzle: "这道题不完整或已损坏", NewerPuzzle: "这道题来自更新的版本" },
});

const en = {
  grades: ["An easy riddle", "A tricky riddle", "A hard riddle"],
  beat: (score: number) => `Beat ${degrees(score)}`,
  match: (score: number) => `Match ${degrees(score)}`,
  beaten: (score: number) => `You beat ${degrees(score)}!`,
  matched: (score: number) => `You matched ${degrees(score)}`,
  rule: "A click turns a dial 90°, then the one it points at, and so on.",
  several: (answers: number) => `It has ${answers} answers, and any counts.`,
  make: "Make your own",
};

const zh: typeof en = {
  grades: ["入门谜题", "进阶谜题", "高手谜题"],
  beat: (score) => `挑战 ${degrees(score)}`,
  match: (score) => `追平 ${degrees(score)}`,
  beaten: (score) => `超过了 ${degrees(score)}！`,
  matched: (score) => `追平了 ${degrees(score)}`,
  rule: "点一个表盘，它转 90°，它指向的表盘也跟着转。",
  several: (answers) => `共有 ${answers} 个答案，哪个都算对。`,
  make: "我也出一道",
};

export const puzzleText: Translated<typeof en> = { en, zh };
