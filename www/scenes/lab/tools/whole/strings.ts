import { counted, grouped, nounFor } from "../../../../parts/language/language.js";
import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    boards: (count: number | string) => counted(count, "board"),
    allBoards: (count: number) => `All ${count} boards`,
    inSubgroup: (count: number | string) => `${nounFor(count, "board")} in the subgroup`,
    cosets: (count: number | string) => `${nounFor(count, "coset")}: its index`,
    subgroup: "Subgroup",
    noSubgroup: "Choose a subgroup",
    runsOn: (times: number, dial: number, dials: number, order: number) =>
      `${counted(times, "click")} at a time on dial ${dial} of ${dials}: ${counted(order, "board")}`,
    wholeNote:
      "The ring marks where you are. Click the dials, or tap any board. A subgroup’s clicks never take you out of your colour.",
  },
  zh: {
    boards: (count) => `${grouped(count)} 个局面`,
    allBoards: (count) => `全部 ${count} 个局面`,
    inSubgroup: () => "子群里的局面数",
    cosets: () => "陪集数，即指数",
    subgroup: "子群",
    noSubgroup: "选一个子群",
    runsOn: (times, dial, _dials, order) => `第 ${dial} 个表盘每回点 ${times} 次：${order} 个局面`,
    wholeNote:
      "圈出的是你所在的位置。可以点表盘，也可以直接点某个局面。只用子群里的点击，就走不出自己的颜色。",
  },
});
