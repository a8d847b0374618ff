import type { Problem } from "../../wasm/problem.js";
import { defineProblems } from "../language/problems.js";
import type { Trouble } from "./slot.js";

export const refuse = defineProblems({
  en: {
    damagedGame: "The saved game could not be read, so this is a new one. The old data is kept aside.",
    newerGame: "The saved game is from a newer version and is left as it is. This game will not be saved.",
    fullGame: "The browser’s storage is full, so this game is not being saved.",
    blockedGame: "This browser is not saving the game.",
    DamagedHistory: "A damaged step of the saved history was passed over.",
    OverOneMegabyte: "the text is over the limit of 1 MB",
    LinkCutShort: "it is cut short or damaged",
    LinkNewer: "it comes from a newer version",
    LinkPart: (name: string) => `its “${name}” part is damaged`,
  },
  zh: {
    damagedGame: "存档无法读取，已另开新局；原数据已单独保留。",
    newerGame: "存档来自更新的版本，已原样保留；本局不会保存。",
    fullGame: "浏览器的存储空间已满，本局不会保存。",
    blockedGame: "浏览器不允许保存本局。",
    DamagedHistory: "存档里有一步记录已损坏，已跳过。",
    OverOneMegabyte: "文本超过了 1 MB 的上限",
    LinkCutShort: "它不完整或已损坏",
    LinkNewer: "它来自更新的版本",
    LinkPart: (name) => `其中的“${name}”部分已损坏`,
  },
});

export function gameTrouble(trouble: Trouble): Problem {
  return refuse(`${trouble}Game`);
}
