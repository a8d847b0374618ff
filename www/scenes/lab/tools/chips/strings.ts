import { counted, grouped, nounFor } from "../../../../parts/language/language.js";
import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    notches: (count: number) => `${nounFor(count, "notch", "notches")} filled`,
    chipsOnBoard: (count: number) => `${nounFor(count, "chip")} on the board`,
    dropSome: "Tap a few dials to drop a chip on each.",
    chipsNote:
      "Tap any chip to move it a step. A ring has a notch for each turn that another order made. Try to overfill one.",
    allFull: "Every ring is exactly full, whichever way you went.",
    noChip: "There is no chip on that dial.",
    chipsLeft: (chips: number, made: number, all: number) =>
      `${grouped(made)} of ${counted(all, "notch", "notches")} filled, ${counted(chips, "chip")} left.`,
    anyChip: "Move any",
    allChips: "Move them all",
    dropAgain: "Drop them again",
  },
  zh: {
    notches: () => "格已填满",
    chipsOnBoard: () => "个筹码还在盘上",
    dropSome: "点几个表盘，各放一个筹码。",
    chipsNote: "点任意筹码，让它走一步。圆环的格数，是另一种顺序下该表盘转的次数。试试能不能让它溢出。",
    allFull: "不论怎么走，每个圆环都恰好填满。",
    noChip: "这个表盘上没有筹码。",
    chipsLeft: (chips, made, all) => `已填 ${made} / ${all} 格，还剩 ${chips} 个筹码。`,
    anyChip: "随便走一步",
    allChips: "全部走完",
    dropAgain: "重新放上",
  },
});
