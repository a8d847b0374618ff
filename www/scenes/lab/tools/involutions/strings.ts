import { nounFor } from "../../../../parts/language/language.js";
import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    noInvolutions: "This group has an odd number of boards, so nothing in it has order 2.",
    ownInverse: "Its own inverse",
    ofOrderTwo: (count: number) => `${nounFor(count, "element")} of order 2`,
    once: "Play it once",
    twice: "Play it twice",
    involutionsNote: "Pick any pattern. Once, it changes the board. Twice, it changes nothing.",
  },
  zh: {
    noInvolutions: "这个群的局面数是奇数，所以没有 2 阶元。",
    ownInverse: "自己就是自己的逆元",
    ofOrderTwo: () => "个 2 阶元",
    once: "点一遍",
    twice: "点两遍",
    involutionsNote: "任选一个图案：点一遍，局面变了；点两遍，一切照旧。",
  },
});
