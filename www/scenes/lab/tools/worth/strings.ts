import { nounFor } from "../../../../parts/language/language.js";
import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    worthOfClicks: "clicks’ worth",
    bonus: "board’s bonus",
    turns: (count: number | string) => nounFor(count, "turn"),
    plays: { centre: "Ten on the centre", spiral: "The spiral" },
    worthNote:
      "A click is worth the turns written on its dial. The rest of the score depends only on the first and the last board.",
  },
  zh: {
    worthOfClicks: "点击的价值",
    bonus: "局面的加分",
    turns: () => "转动次数",
    plays: { centre: "十步全点中心", spiral: "螺旋走法" },
    worthNote: "表盘上写着点它一次值多少次转动。得分的其余部分，只取决于起点和终局。",
  },
});
