import { counted, degrees, grouped, type Translated } from "./language.js";

const en = {
  board: (rows: number, columns: number) => `Board of ${rows} by ${columns} dials`,
  dial: (name: string, direction: number) =>
    `Dial ${name}, pointing ${["up", "right", "down", "left"][direction]}`,
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  skip: "Skip",
  dismiss: "Dismiss",
  sound: "Sound",
  speed: (factor: string) => `Speed ${factor}`,
  clicks: (count: number) => counted(count, "click"),
  clicksLeft: (count: number) => `${counted(count, "click")} left`,
  clicked: (name: string, turns: number) => `Dial ${name}: ${counted(turns, "turn")}.`,
  standing: (score: number, left: number | null) =>
    `${degrees(score)} in all${left === null ? "" : `, ${counted(left, "click")} left`}.`,
  damagedSave: "The saved game could not be read, so this is a new one. The old data is kept aside.",
  newerSave: "The saved game is from a newer version and is left as it is. This game will not be saved.",
  cannotShow: "Ten Steps cannot show this:",
};

const zh: typeof en = {
  board: (rows, columns) => `${rows} 行 ${columns} 列的表盘`,
  dial: (name, direction) => `表盘 ${name}，指向${"上右下左"[direction]}`,
  undo: "撤销",
  redo: "重做",
  restart: "重来",
  skip: "跳过",
  dismiss: "关闭",
  sound: "声音",
  speed: (factor) => `速度 ${factor}`,
  clicks: (count) => `${grouped(count)} 次点击`,
  clicksLeft: (count) => `还剩 ${grouped(count)} 步`,
  clicked: (name, turns) => `表盘 ${name}：转了 ${grouped(turns)} 次。`,
  standing: (score, left) => `共 ${degrees(score)}${left === null ? "" : `，还剩 ${grouped(left)} 步`}。`,
  damagedSave: "存档无法读取，已另开新局；原数据已单独保留。",
  newerSave: "存档来自更新的版本，已原样保留；本局不会保存。",
  cannotShow: "十步万度无法显示：",
};

export const commonText: Translated<typeof en> = { en, zh };
