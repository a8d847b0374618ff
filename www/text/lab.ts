import type { Identity } from "../engine/core.js";
import { counted, degrees, grouped, type Translated } from "./language.js";

const en = {
  identity: "Identity",
  inverse: "Inverse",
  chooseIdentity: "Which identity",
  preset: ({ total, shortest }: Identity, index: number) =>
    `${shortest ? `Shortest ${index + 1}` : "Recurrent"} · ${grouped(total)}`,
  order: (order: string) => `order ${grouped(order)}`,
  intro: "An identity changes nothing. The inverse leads back to the start.",
  undone: (less: number) => `Undo took back ${degrees(less)}. An inverse would add degrees instead.`,
  inverted: (more: number) =>
    `Back at the start with ${degrees(more)} more. Undo takes degrees back; an inverse adds them.`,
  unchanged: (more: number) => `The same board as before, with ${degrees(more)} more.`,
  inverseOffer: (total: number) =>
    `${counted(total, "more click")} lead home and add degrees. Undo takes degrees back.`,
};

const zh: typeof en = {
  identity: "单位元",
  inverse: "逆元",
  chooseIdentity: "选择单位元",
  preset: ({ total, shortest }, index) => `${shortest ? `最短 ${index + 1}` : "常返"} · ${grouped(total)}`,
  order: (order) => `阶 ${grouped(order)}`,
  intro: "单位元点完局面不变；逆元点完回到起点。",
  undone: (less) => `撤销收回了 ${degrees(less)}；若用逆元，度数反而会增加。`,
  inverted: (more) => `回到起点，还多了 ${degrees(more)}。撤销收回度数，逆元增加度数。`,
  unchanged: (more) => `局面和刚才一样，度数多了 ${degrees(more)}。`,
  inverseOffer: (total) => `再点 ${grouped(total)} 次就能回到起点，度数只增不减；撤销则会收回度数。`,
};

export const labText: Translated<typeof en> = { en, zh };
