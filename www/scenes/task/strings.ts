import { counted, type Translated } from "../../parts/language/language.js";

const en = {
  tasks: {
    home: "Bring it home: every dial up.",
    reach: "Turn every needle to its mark.",
    identity: "Click until the board is as it was.",
  },
  rule: "A click turns a dial, then the one it points at, and so on.",
  bright: "Only the bright dials may be clicked, though all of them turn.",
  onMarks: "on their marks",
  done: (clicks: number) => `Done in ${counted(clicks, "click")}!`,
  fewer: "Did anyone need fewer?",
};

const zh: typeof en = {
  tasks: {
    home: "回到起点：让所有表盘朝上。",
    reach: "让每根指针对准三角标记。",
    identity: "一直点，直到局面回到原样。",
  },
  rule: "点一个表盘，它转一下，它指向的表盘也跟着转。",
  bright: "只能点亮着的表盘，暗着的照样会跟着转。",
  onMarks: "已对准",
  done: (clicks) => `${clicks} 步完成！`,
  fewer: "有人用得更少吗？",
};

export const taskText: Translated<typeof en> = { en, zh };
