import { words } from "../../../../parts/workbench/tool.js";

const line = (onRows: boolean): string => (onRows ? "row" : "column");
const hang = (onRows: boolean): string => (onRows ? "行" : "列");

export const textOf = words({
  en: {
    matrix: "Matrix",
    smithStart: "One row for each trade",
    negate: (row: number) => `Change the signs of row ${row}`,
    swap: (onRows: boolean, one: number, other: number) => `Swap ${line(onRows)}s ${one} and ${other}`,
    add: (onRows: boolean, one: number, other: number, times: string) =>
      `${times.startsWith("-") ? "Take" : "Add"} ${times.replace("-", "")} × ${line(onRows)} ${other} ${times.startsWith("-") ? "from" : "to"} ${line(onRows)} ${one}`,
    nextOperation: "Next operation",
    operationBack: "Back one operation",
    lastOperation: "To the end",
    fromTheTop: "From the start",
    smithNote:
      "A row operation picks other trades, and a column operation other clicks to count by. Neither changes the group.",
  },
  zh: {
    matrix: "矩阵",
    smithStart: "每种兑换占一行",
    negate: (row) => `第 ${row} 行变号`,
    swap: (onRows, one, other) => `交换第 ${one}、${other} ${hang(onRows)}`,
    add: (onRows, one, other, times) =>
      `第 ${one} ${hang(onRows)}${times.startsWith("-") ? "减去" : "加上"}第 ${other} ${hang(onRows)}的 ${times.replace("-", "")} 倍`,
    nextOperation: "下一步变换",
    operationBack: "退一步",
    lastOperation: "直达结果",
    fromTheTop: "从头再来",
    smithNote: "行变换是改用另一组兑换，列变换是改用另一组点击来计数，都不改变这个群。",
  },
});
