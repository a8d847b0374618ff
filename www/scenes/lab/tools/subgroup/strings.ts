import { nounFor } from "../../../../parts/language/language.js";
import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    chooseDials: "Choose dials",
    clickDials: "Click them",
    subsets: { centre: "Centre", corners: "Corners", topRow: "Top row", all: "All", none: "None" },
    subgroupOrder: (count: string) => `${nounFor(count, "board")} reached: the subgroup’s order`,
    subgroupIndex: "its index in the whole group",
    locked: "That dial is not among the chosen ones.",
  },
  zh: {
    chooseDials: "挑选表盘",
    clickDials: "开始点击",
    subsets: { centre: "中心", corners: "四角", topRow: "首行", all: "全部", none: "清空" },
    subgroupOrder: () => "可达局面数，即子群的阶",
    subgroupIndex: "子群的指数",
    locked: "这个表盘不在选中的范围里。",
  },
});
