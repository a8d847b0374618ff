import { grouped } from "../../../../parts/language/language.js";
import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    rowIsTrade: "This row, on the board",
    determinant: "its determinant: the number of boards",
    inverseColumn: "A column of its inverse",
    commonDenominator: "the common denominator: this dial’s order",
    matrixNote: "Tap a row or a dial. Each row is a trade: four on its dial, for one on each neighbour.",
    inverseNote:
      "These fractions of each trade add up to one click. So many clicks make them all whole. Tap another dial.",
    rowOf: (name: string, order: string) => `Dial ${name}, of order ${grouped(order)}.`,
    laplacian: "Reduced Laplacian Δ′",
  },
  zh: {
    rowIsTrade: "把这一行摆回棋盘",
    determinant: "行列式，即局面的个数",
    inverseColumn: "逆矩阵的一列",
    commonDenominator: "公分母，即这个表盘的阶",
    matrixNote: "点一行或一个表盘。每一行都是一次兑换：本处四次，换四邻各一次。",
    inverseNote: "各次兑换按这些分数相加，正好是一次点击；乘上公分母，就全成了整数。再点别的表盘看看。",
    rowOf: (name, order) => `表盘 ${name}，阶为 ${grouped(order)}。`,
    laplacian: "约化拉普拉斯矩阵 Δ′",
  },
});
