import { counted, grouped } from "../../../../parts/language/language.js";
import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    laplacianNote: "A dial’s row has 4 for the dial and −1 for each neighbour.",
    laplacianTooLarge: "It is shown for up to 100 dials.",
    lifting: "Lifting",
    lift: "least y with yΔ′ ≥ σ",
    pileFormula: "The pile formula, with m the fullest stable pile",
    stabilised: "less σ, stabilised",
    coordinates: "Coordinates",
    negated: "negated",
    denominators: "Denominators of σΔ′⁻¹",
    multiple: "least common multiple",
    theirOrders: "their orders",
    simulation: "Simulation",
    simulated: (order: string) => `The identity is back after ${counted(order, "addition")}.`,
    tooLong: "That would take too long here.",
    topics: {
      laplacian: "Reduced Laplacian Δ′",
      inverse: "Three ways to the inverse",
      order: "Three ways to the order",
    },
  },
  zh: {
    laplacianNote: "每个表盘占一行：自己处为 4，每个邻居处为 −1。",
    laplacianTooLarge: "表盘不超过 100 个时才显示。",
    lifting: "抬升",
    lift: "使 yΔ′ ≥ σ 的最小 y",
    pileFormula: "沙堆公式（m 是最满的稳定配置）",
    stabilised: "减去 σ 再稳定化",
    coordinates: "坐标",
    negated: "取负",
    denominators: "σΔ′⁻¹ 的分母",
    multiple: "最小公倍数",
    theirOrders: "各自的阶",
    simulation: "模拟",
    simulated: (order) => `加了 ${grouped(order)} 遍之后回到单位元。`,
    tooLong: "在这里模拟耗时太长。",
    topics: { laplacian: "约化拉普拉斯矩阵 Δ′", inverse: "求逆元的三种方法", order: "求阶的三种方法" },
  },
});
