import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    orderMap: "Order of one click",
    orderOfClicks: "order of the clicks",
    orderNote: "The order is how many rounds of the same clicks bring the start back.",
    repeat: "Repeat until back",
  },
  zh: {
    orderMap: "点一次的阶",
    orderOfClicks: "这组点击的阶",
    orderNote: "阶，就是同一组点击重复多少遍才回到起点。",
    repeat: "重复到复原",
  },
});
