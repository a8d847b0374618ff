import { counted, grouped } from "../../../../parts/language/language.js";
import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    reveal: "Reveal",
    tryIt: "Click until every needle is back on its mark. Any way counts.",
    closer: "Closer.",
    notCloser: "That was no closer.",
    home: (used: number, fewest: number) =>
      `Back at the start in ${counted(used, "click")}${used <= fewest ? ", the fewest possible!" : `. It can be done in ${grouped(fewest)}.`}`,
  },
  zh: {
    reveal: "揭晓",
    tryIt: "把指针都点回三角标记，怎么回去都算。",
    closer: "更近了。",
    notCloser: "这一步没有更近。",
    home: (used, fewest) =>
      `用 ${grouped(used)} 步回到了起点${used <= fewest ? "，这就是最少步数！" : `，最少只需 ${grouped(fewest)} 步。`}`,
  },
});
