import { counted, type Translated } from "../../parts/language/language.js";
import { defineProblems } from "../../parts/language/problems.js";

export const refuse = defineProblems({
  en: { ClassicOnly: "the chart is of 5×5 from all-up only" },
  zh: { ClassicOnly: "图表只适用于全部朝上的 5×5 棋盘" },
});

const en = {
  alt: (steps: number) => `A chart of the best and the greedy score for up to ${counted(steps, "click")}`,
  score: "Score:",
  best: "best play",
  greedy: "greedy play",
  gain: "What one more click adds to the best",
  clicks: "clicks",
  pick: "Number of clicks",
  bestWith: (steps: number, proven: boolean) =>
    `${proven ? "proven best" : "best known"} with ${counted(steps, "click")}`,
  added: "more than with one fewer",
  byGreed: "by always taking the longest chain",
};

const zh: typeof en = {
  alt: (steps) => `${steps} 步以内最高分与贪心得分的图表`,
  score: "得分：",
  best: "最佳走法",
  greedy: "贪心走法",
  gain: "多走一步，最高分增加多少",
  clicks: "步",
  pick: "步数",
  bestWith: (steps, proven) => `${steps} 步的${proven ? "最高分（已证明）" : "已知最高分"}`,
  added: "比少一步时多",
  byGreed: "每步都选最长连锁",
};

export const chartText: Translated<typeof en> = { en, zh };
