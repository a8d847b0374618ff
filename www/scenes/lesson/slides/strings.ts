import type { Translated } from "../../../parts/language/language.js";

const en = {
  titles: { pptx: "PowerPoint", beamer: "Beamer", print: "16:9 slides" },
  answer: "Answer",
  working: "Drawing the slides…",
  cancel: "Cancel",
  save: (name: string) => `Save ${name}`,
  noCodes: "For a QR code on each slide, give an address.",
  codesOpen: (site: string) => `The QR codes open ${site}`,
  print: "Print",
  readme: "Compile with XeLaTeX or pdfLaTeX, twice. Remove the % before \\setbeameroption to show the notes.",
};

const zh: typeof en = {
  titles: { pptx: "PowerPoint", beamer: "Beamer", print: "16:9 幻灯片" },
  answer: "答案",
  working: "正在绘制幻灯片…",
  cancel: "取消",
  save: (name) => `保存 ${name}`,
  noCodes: "填上网址，每张幻灯片就会带上二维码。",
  codesOpen: (site) => `二维码指向 ${site}`,
  print: "打印",
  readme: "请用 XeLaTeX 或 pdfLaTeX 编译两遍。去掉 \\setbeameroption 前的 % 可显示备注。",
};

export const slidesText: Translated<typeof en> = { en, zh };
