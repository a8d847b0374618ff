import { grouped } from "../../../../parts/language/language.js";
import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    period: (order: string) => `order ${order}`,
    among: (count: number | string) => `one of ${grouped(count)}`,
    clickFirst: "Click some dials to split the board into a part for each prime.",
    sylowNote: "These parts add up to the board. Tap one to repeat it until it comes home.",
  },
  zh: {
    period: (order) => `${order} 阶`,
    among: (count) => `${grouped(count)} 个之一`,
    clickFirst: "点几个表盘，局面就会按素数拆成几部分。",
    sylowNote: "这几部分加起来就是当前局面。点其中一个，播完它的一个周期。",
  },
});
