import { degrees } from "../../../../parts/language/language.js";
import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    intro: "A table counts the clicks on each dial. An identity changes nothing. Try it.",
    undone: (less: number) => `Undo took back ${degrees(less)}. An inverse would add degrees instead.`,
    inverted: "Back at the start, and no dial ever turned backwards.",
    unchanged: "The same board as before.",
    inverseOffer: "The inverse gets back to the start by adding degrees. Undo takes them back.",
    marks: "The triangles mark where each dial will end.",
    rings: "Each dial gets one chain from each side, so it goes round exactly once.",
  },
  zh: {
    intro: "表里是每个表盘要点的次数。单位元点完，局面不变，试试看。",
    undone: (less) => `撤销收回了 ${degrees(less)}；若用逆元，度数反而会增加。`,
    inverted: "没有一个表盘倒转，却回到了起点。",
    unchanged: "局面和之前一模一样。",
    inverseOffer: "逆元靠继续点击回到起点，度数只增不减；撤销则会收回度数。",
    marks: "三角标记是每个表盘最终要停的位置。",
    rings: "每个表盘从四边各收到一次连锁，所以恰好转一圈。",
  },
});
