import type { Translated } from "../parts/language/language.js";
import { defineProblems } from "../parts/language/problems.js";

export const PICTURES_FOLDER = "ten-steps-pictures";

export const refuse = defineProblems({
  en: {
    BakeUsage: (reason: string) => `${reason} See ten-steps-bake --help.`,
    BakeNothingNamed: "Name at least one file, and a folder after --out.",
    BakeNoPosts: "This folder holds no HTML or Markdown file.",
    BakeWrongKind: "Only HTML and Markdown files can be baked, and this name ends as neither does.",
    BakeMissing: "There is no such file.",
    BakeNotUtf8: "This file is not UTF-8. Save it as UTF-8 and bake it again.",
    BakeLosesTags:
      "A copy with pictures only would replace this file. Give --out a folder that does not hold it.",
    BakeSameOutput: (other: string) => `Its copy would replace ${other}, or the copy of that.`,
    BakeUnclosed: (name: string) => `<${name}> is not closed. End it with </${name}>.`,
    BakeNotATag:
      "Markdown reads this tag as text. Check its quotation marks, and leave no blank line inside it.",
    BakeNoFigure: (id: string) => `for="${id}" is the id of no <ten-steps> in this file.`,
    BakeNoSuchValue: (name: string) => `name="${name}" is not one of the names in docs/formats.md.`,
    BakeNoValue: (name: string) => `“${name}” cannot be worked out for that figure.`,
  },
  zh: {
    BakeUsage: (reason: string) => `${reason} 用法见 ten-steps-bake --help。`,
    BakeNothingNamed: "请至少给出一个文件，并在 --out 后给出文件夹。",
    BakeNoPosts: "这个文件夹里没有 HTML 或 Markdown 文件。",
    BakeWrongKind: "只能处理 HTML 和 Markdown 文件，这个文件的扩展名两者都不是。",
    BakeMissing: "没有这个文件。",
    BakeNotUtf8: "这个文件不是 UTF-8 编码。请另存为 UTF-8 后再试。",
    BakeLosesTags: "纯图片副本会覆盖这个文件。请给 --out 另选一个不包含它的文件夹。",
    BakeSameOutput: (other: string) => `它的副本会覆盖 ${other} 或其副本。`,
    BakeUnclosed: (name: string) => `<${name}> 没有闭合，请用 </${name}> 结束。`,
    BakeNotATag: "Markdown 会把这个标签当成文字。请检查引号，标签内也不要留空行。",
    BakeNoFigure: (id: string) => `for="${id}"：这个文件里没有哪个 <ten-steps> 用这个 id。`,
    BakeNoSuchValue: (name: string) => `name="${name}" 不是 docs/formats.md 列出的名称。`,
    BakeNoValue: (name: string) => `那张图算不出“${name}”。`,
  },
});

interface Text {
  help: string;
  nothingWritten: string;
  baked(path: string, pictures: number, values: number): string;
  anyDay: string;
}

export const bakeText: Translated<Text> = {
  en: {
    help: `ten-steps-bake FILE... --out FOLDER [--pictures-only] [--base ADDRESS] [--lang en|zh]

Puts each <ten-steps> tag's picture inside it, and fills in each live value.
A FILE is HTML, Markdown, or a folder of them.

  --out FOLDER     Where the posts go, with their pictures in FOLDER/${PICTURES_FOLDER}.
                   A post that is already inside FOLDER is baked where it is.
  --pictures-only  Writes copies with PNGs and GIFs in place of the tags.
  --base ADDRESS   Where the pictures' folder is served, such as /${PICTURES_FOLDER}/.
  --lang en|zh     The language of posts that declare none. By default their text decides.`,
    nothingWritten: "Nothing was written.",
    baked: (path, pictures, values) => `${path}: pictures ${pictures}, values ${values}`,
    anyDay: "An example of the daily board of dials, which is new every day",
  },
  zh: {
    help: `ten-steps-bake 文件... --out 文件夹 [--pictures-only] [--base 地址] [--lang en|zh]

把每个 <ten-steps> 标签的图片放进标签里，并填好各个动态数值。
“文件”可以是 HTML、Markdown，或者装着它们的文件夹。

  --out 文件夹     文章写到这里，图片写到其中的 ${PICTURES_FOLDER}。
                   已在这个文件夹里的文章就地处理。
  --pictures-only  另写一份副本，用 PNG 和 GIF 代替标签。
  --base 地址      图片文件夹在网站上的地址，例如 /${PICTURES_FOLDER}/。
  --lang en|zh     没有声明语言的文章用哪种语言。默认按正文判断。`,
    nothingWritten: "没有写入任何文件。",
    baked: (path, pictures, values) => `${path}：${pictures} 张图片，${values} 个数值`,
    anyDay: "每日一题的示例，每天都有新局面",
  },
};
