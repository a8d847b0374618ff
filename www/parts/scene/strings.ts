import { defineProblems } from "../language/problems.js";

export const refuse = defineProblems({
  en: {
    CurlyQuotes: "its quotation marks are curly; type straight ones",
    Blank: "it has no value; if a minifier removed it, put <!-- htmlmin:ignore --> before and after the tag",
    NotOneOf: (value: string, choices: readonly string[]) => `“${value}” is not one of ${choices.join(", ")}`,
    BadSpeed: (value: string) => `“${value}” is not a number from 0.1 to 1000`,
    BadNumbers: (value: string, example: string) => `cannot read “${value}”; write it as in ${example}`,
    OtherSize: (table: string, board: string) => `this is ${table}, but the board is ${board}`,
    Unsettled: (ways: string[]) => `this can be read in ${ways.length} ways; add ${ways.join(", or ")}`,
  },
  zh: {
    CurlyQuotes: "请改用英文直引号",
    Blank: "缺少取值；若是被压缩工具删掉了，请在标签前后各加一个 <!-- htmlmin:ignore -->",
    NotOneOf: (value, choices) => `“${value}”不是可选值（${choices.join("、")}）之一`,
    BadSpeed: (value) => `“${value}”不是 0.1 到 1000 之间的数`,
    BadNumbers: (value, example) => `无法读懂“${value}”，请写成 ${example} 这样`,
    OtherSize: (table, board) => `这里是 ${table}，而棋盘是 ${board}`,
    Unsettled: (ways) => `有 ${ways.length} 种读法，请加上 ${ways.join("，或 ")}`,
  },
});
