import type { Problem } from "../../wasm/problem.js";
import { defineProblems } from "../language/problems.js";
import type { Trouble } from "./slot.js";

export const refuse = defineProblems({
  en: {
    damagedGame: "The saved game could not be read, so this is a new one. The old data is kept aside.",
    newerGame: "The saved game is from a newer version and is left as it is. This game will not be saved.",
    fullGame: "The browser’s storage is full, so this game is not being saved.",
    blockedGame: "This browser is not saving the game.",
    DamagedHistory: "The saved history could not be read beyond this point.",
    OverOneMegabyte: "the text is over the limit of 1 MB",
    NestedTooDeep: "brackets are nested past the limit of 32",
    NotJson: (cause: string) => `this is not valid JSON: ${cause}`,
    NotUnicode: "the file is not UTF-8 or UTF-16 text; save it as UTF-8",
    LinkCutShort: "it is cut short or damaged",
    LinkNewer: "it comes from a newer version",
    LinkPart: (name: string) => `its “${name}” part is damaged`,
  },
  zh: {
    damagedGame: "存档无法读取，已另开新局；原数据已单独保留。",
    newerGame: "存档来自更新的版本，已原样保留；本局不会保存。",
    fullGame: "浏览器的存储空间已满，本局不会保存。",
    blockedGame: "浏览器不允许保存本局。",
    DamagedHistory: "存档里再往下的记录无法读取。",
    OverOneMegabyte: "文本超过了 1 MB 的上限",
    NestedTooDeep: "括号嵌套超过了 32 层的上限",
    NotJson: (cause) => `JSON 格式有误：${cause}`,
    NotUnicode: "文件不是 UTF-8 或 UTF-16 文本，请另存为 UTF-8",
    LinkCutShort: "它不完整或已损坏",
    LinkNewer: "它来自更新的版本",
    LinkPart: (name) => `其中的“${name}”部分已损坏`,
  },
});

export function gameTrouble(trouble: Trouble): Problem {
  return refuse(`${trouble}Game`);
}
