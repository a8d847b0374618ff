import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    symmetries: {
      all: "Every symmetry",
      "top-bottom": "Top ↔ bottom",
      "left-right": "Left ↔ right",
      "half-turn": "Half turn",
      diagonal: "Diagonal ╲",
      "quarter-turn": "Quarter turn",
      antidiagonal: "Diagonal ╱",
    } as Record<string, string>,
    symmetricNote: "A tap clicks a dial and its images. It is the clicks that are symmetric, not the arrows.",
    symmetricKey: "Each fixes this many classes; ✓ marks those that fix yours.",
  },
  zh: {
    symmetries: {
      all: "全部对称",
      "top-bottom": "上下翻转",
      "left-right": "左右翻转",
      "half-turn": "转半圈",
      diagonal: "对角线 ╲",
      "quarter-turn": "转 90°",
      antidiagonal: "对角线 ╱",
    },
    symmetricNote: "点一个表盘，它的各个像也会一起被点。对称的是点击，而不是箭头。",
    symmetricKey: "数字是它保持不变的类数；✓ 表示你的点击在其中。",
  },
});
