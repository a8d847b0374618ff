import { counted, grouped } from "../../../../parts/language/language.js";
import { words } from "../../../../parts/workbench/tool.js";

export const textOf = words({
  en: {
    ownTable: "Your table",
    whichTable: "This can be read in several ways. Which table is it?",
    tableReading: ([rows = "", columns = ""]: string[], header?: boolean) =>
      `${counted(rows, "row")}, ${counted(columns, "column")}${header ? ", under a header" : ""}`,
    typeTable: "Type or paste a table of counts, or clicks such as (2,2)×4",
    isIdentity: "This is an identity: its order is 1.",
    notIdentity: (order: string) =>
      `Not an identity. Its order is ${grouped(order)}: that many rounds of it change nothing.`,
    otherSize: (size: string) => `This table is ${size}.`,
    useSize: (size: string) => `Use a ${size} board`,
  },
  zh: {
    ownTable: "你的表",
    whichTable: "这段文本有几种读法，你指的是哪一种？",
    tableReading: ([rows, columns], header) => `${rows} 行 ${columns} 列${header ? "，首行是表头" : ""}`,
    typeTable: "输入或粘贴一张次数表，或 (2,2)×4 这样的点击",
    isIdentity: "这是单位元，阶为 1。",
    notIdentity: (order) => `不是单位元。它的阶是 ${grouped(order)}：重复这么多遍，局面才复原。`,
    otherSize: (size) => `这张表是 ${size} 的。`,
    useSize: (size) => `换成 ${size} 棋盘`,
  },
});
