import { counted, grouped, type Translated } from "../../parts/language/language.js";
import type { Finding } from "../../wasm/engine.js";

type Findings = Record<Finding, (first: string, second: string) => string>;

const en: Findings = {
  right: () => "Right.",
  blank: () => "There is no answer yet.",
  notThere: (left) =>
    `That makes another board. Clicking anywhere, the one wanted is ${counted(left, "click")} further on.`,
  notThereRepeated: (left, times) =>
    `Made ${times === "2" ? "twice" : `${times} times`}, these clicks give another board. Clicking anywhere, the one wanted is ${counted(left, "click")} further on.`,
  tooManyClicks: (made, most) =>
    `That works, but takes ${counted(made, "click")}. It can be done in ${most}.`,
  lockedDial: (name) => `Dial ${name} may not be clicked here.`,
  otherOrder: (order, wanted) => `These clicks have order ${grouped(order)}, not ${wanted}.`,
  partOfGroup: (reached, all) => `These dials reach only ${grouped(reached)} of the ${grouped(all)} boards.`,
  tooManyDials: (count) => `These ${count} dials reach every board, but so can fewer.`,
  reachable: (clicks) => `That board can be made, in ${counted(clicks, "click")}.`,
  moreBoards: () => "There are more. Keep clicking one dial until all-up comes back.",
  fewerBoards: () => "There are fewer. Arrows that form a cycle can never be made.",
  backSooner: (guess) => `The start is back after ${grouped(guess)}, but also sooner.`,
  notBack: (guess) =>
    Number(guess) < 1
      ? "An order is at least 1."
      : `The start has not come back after ${counted(guess, "click")}.`,
};

const zh: Findings = {
  right: () => "答对了。",
  blank: () => "还没有作答。",
  notThere: (left) => `这样得到的是别的局面。不限表盘的话，离目标还差 ${grouped(left)} 次点击。`,
  notThereRepeated: (left, times) =>
    `这组点击做 ${times} 遍，得到的是别的局面。不限表盘的话，离目标还差 ${grouped(left)} 次点击。`,
  tooManyClicks: (made, most) => `可行，但用了 ${grouped(made)} 次点击，其实 ${most} 次就够。`,
  lockedDial: (name) => `这道题不能点表盘 ${name}。`,
  otherOrder: (order, wanted) => `这组点击的阶是 ${grouped(order)}，不是 ${wanted}。`,
  partOfGroup: (reached, all) => `这些表盘只能到达 ${grouped(all)} 个局面中的 ${grouped(reached)} 个。`,
  tooManyDials: (count) => `这 ${count} 个表盘能到达所有局面，但还可以更少。`,
  reachable: (clicks) => `这个局面点 ${grouped(clicks)} 次就能得到。`,
  moreBoards: () => "不止这些。一直点同一个表盘，直到全部朝上再数数看。",
  fewerBoards: () => "没有这么多。箭头连成环的局面是点不出来的。",
  backSooner: (guess) => `点 ${grouped(guess)} 次确实回到起点，但更早就回来过。`,
  notBack: (guess) => (Number(guess) < 1 ? "阶至少是 1。" : `点 ${grouped(guess)} 次并没有回到起点。`),
};

export const findingText: Translated<Findings> = { en, zh };
