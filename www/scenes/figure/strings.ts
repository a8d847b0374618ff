import type { Translated } from "../../parts/language/language.js";

const en = {
  counts: "Click counts",
  odometer: "Turns of each dial",
  pile: "Recurrent pile",
  inverse: "Inverse",
  identity: "Identity",
  table: "Table of clicks",
  best: "A best play",
  orders: "Order of one click",
  worth: "Worth of one click, in turns",
  unproven: "Best found",
};

const zh: typeof en = {
  counts: "点击次数",
  odometer: "每个表盘转的次数",
  pile: "常返沙堆",
  inverse: "逆元",
  identity: "单位元",
  table: "点击次数表",
  best: "最佳走法",
  orders: "点一次的阶",
  worth: "点一次值多少次转动",
  unproven: "已知最佳",
};

export const tableNames: Translated<typeof en> = { en, zh };
