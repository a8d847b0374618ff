import type { Translated } from "../../parts/language/language.js";

/** What the levels beside the path are called. Those on it go by chapter and place. */
export const BOARD_NAMES: Record<string, Translated<string>> = {
  "two-clicks": { en: "Two clicks", zh: "两步" },
  "small-3": { en: "Little square", zh: "小方阵" },
  "classic-1": { en: "Classic in 1", zh: "经典一步" },
  "classic-2": { en: "Classic in 2", zh: "经典两步" },
  "classic-3": { en: "Classic in 3", zh: "经典三步" },
  corridor: { en: "Corridor", zh: "走廊" },
  "small-5": { en: "Five on nine", zh: "九宫五步" },
  whirlpool: { en: "Whirlpool", zh: "漩涡" },
  tower: { en: "Tower", zh: "高塔" },
  "classic-6": { en: "Classic in 6", zh: "经典六步" },
  pinwheel: { en: "Pinwheel", zh: "风车" },
  "square-7": { en: "No centre", zh: "没有中心" },
  "classic-8": { en: "Classic in 8", zh: "经典八步" },
  stripes: { en: "Stripes", zh: "条纹" },
  "classic-9": { en: "Classic in 9", zh: "经典九步" },
  "wide-world": { en: "Wide world", zh: "天高地阔" },
  "home-6": { en: "Far from home", zh: "归途" },
  "classic-12": { en: "Classic in 12", zh: "经典十二步" },
  "trap-1": { en: "Snare", zh: "圈套" },
  "trap-2": { en: "Ambush", zh: "伏兵" },
  "trap-3": { en: "Dead end", zh: "死胡同" },
  "trap-4": { en: "Long game", zh: "放长线" },
  "two-dials": { en: "Two dials", zh: "两个表盘" },
  "five-dials": { en: "Five dials", zh: "梅花桩" },
};
