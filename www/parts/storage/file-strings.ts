import { defineProblems } from "../language/problems.js";

/** What a file can turn out to be. */
const en = {
  lesson: "a lesson",
  answers: "a sheet of answers",
  progress: "a progress file",
  backup: "a back-up",
  graph: "a graph",
  picture: "a picture",
  pdf: "a PDF",
  archive: "an Office document or an archive",
  page: "a web page",
  binary: "a binary file",
  text: "plain text",
};

const zh: typeof en = {
  lesson: "课件",
  answers: "练习的答卷",
  progress: "进度文件",
  backup: "备份文件",
  graph: "图的数据",
  picture: "图片",
  pdf: "PDF 文档",
  archive: "Office 文档或压缩包",
  page: "网页",
  binary: "二进制文件",
  text: "普通文本",
};

export type FileKind = keyof typeof en;

export const refuse = defineProblems({
  en: {
    WrongFile: (found: FileKind, wanted: FileKind) => `this is ${en[found]}, not ${en[wanted]}`,
    NotTextFile: (found: FileKind) => `this is ${en[found]}, not a text file`,
    EmptyFile: "there is nothing in it",
    NotUnicode: "the file is not UTF-8 or UTF-16 text; save it as UTF-8",
    NestedTooDeep: "brackets are nested past the limit of 32",
    NotJson: (line: number, cause: string) => `this is not valid JSON at line ${line}: ${cause}`,
    JsonCutShort: (bracket: string, line: number) =>
      `the text ends before the ${bracket} of line ${line} is closed`,
    JsonOpenQuote: "a quotation mark is not closed on its line; a line break in text is written \\n",
    JsonEscape: (written: string) => `“${written}” is not an escape; a backslash in text is written \\\\`,
    JsonControl: "a tab or another control character is in quoted text; a tab is written \\t",
    JsonNoName: (found: string) => `expected a name in double quotes, not “${found}”`,
    JsonNoColon: (found: string) => `a colon is missing before “${found}”`,
    JsonNoValue: (found: string) => `expected a value, such as text in double quotes, not “${found}”`,
    JsonNoComma: (found: string, bracket: string) => `a comma or ${bracket} is missing before “${found}”`,
    JsonGoesOn: (found: string) => `“${found}” comes after the end`,
  },
  zh: {
    WrongFile: (found, wanted) => `这是${spaced(zh[found])}，不是${zh[wanted]}`,
    NotTextFile: (found) => `这是${spaced(zh[found])}，不是文本文件`,
    EmptyFile: "里面没有内容",
    NotUnicode: "文件不是 UTF-8 或 UTF-16 文本，请另存为 UTF-8",
    NestedTooDeep: "括号嵌套超过了 32 层的上限",
    NotJson: (line, cause) => `JSON 第 ${line} 行有误：${cause}`,
    JsonCutShort: (bracket, line) => `文本到此结束，但第 ${line} 行的 ${bracket} 还没有闭合`,
    JsonOpenQuote: "引号没有在本行闭合；文字里的换行要写成 \\n",
    JsonEscape: (written) => `“${written}”不是有效的转义；文字里的反斜杠要写成 \\\\`,
    JsonControl: "引号里有制表符或其他控制字符；制表符要写成 \\t",
    JsonNoName: (found) => `此处应为带双引号的名称，而不是“${found}”`,
    JsonNoColon: (found) => `“${found}”前面少了冒号`,
    JsonNoValue: (found) => `此处应为一个值（如带双引号的文字），而不是“${found}”`,
    JsonNoComma: (found, bracket) => `“${found}”前面少了逗号或 ${bracket}`,
    JsonGoesOn: (found) => `结尾之后多出了“${found}”`,
  },
});

function spaced(name: string): string {
  return name.replace(/^\w/, " $&");
}
