import { degrees } from "../../../../parts/language/language.js";
import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    intro: "A table counts the clicks on each dial. An identity changes nothing. Try it.",
    undone: (less: number) => `Undo took back ${degrees(less)}. An inverse would add degrees instead.`,
    inverted: (more: number) =>
      `Back at the start with ${degrees(more)} more. Undo takes degrees back; an inverse adds them.`,
    unchanged: (more: number) => `The same board as before, with ${degrees(more)} more.`,
    inverseOffer: "The inverse gets back to the start by adding degrees. Undo takes them back.",
    ghosts: "Dashed needles mark where each dial will end.",
  },
  zh: {
    intro: "表里是每个表盘要点的次数。单位元点完，局面不变，试试看。",
    undone: (less) => `撤销收回了 ${degrees(less)}；若用逆元，度数反而会增加。`,
    inverted: (more) => `回到起点，还多了 ${degrees(more)}。撤销收回度数，逆元增加度数。`,
    unchanged: (more) => `局面和刚才一样，度数多了 ${degrees(more)}。`,
    inverseOffer: "逆元靠继续点击回到起点，度数只增不减；撤销则会收回度数。",
    ghosts: "虚线指针是每个表盘最终要停的位置。",
  },
});
