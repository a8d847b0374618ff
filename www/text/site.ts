import type { Translated } from "./language.js";

const en = {
  title: "Ten Steps (十步万度)",
  menu: "Menu",
  close: "Close",
  otherLanguage: "中文",
  play: "Play",
  playAbout: "Ten clicks to reach 10,000°",
  lab: "Lab",
  labAbout: "A free board with identity and inverse",
  lecture: "Lecture",
  lectureAbout: "Guided chapters for a projector",
  shortLecture: "Five minutes",
  shortLectureAbout: "The short lecture: identity and inverse",
  post: "Example post",
  postAbout: "The figures, alive in a blog",
  share: "Share or embed",
  theme: "Theme",
  auto: "Auto",
  light: "Light",
  dark: "Dark",
  keys: "Keys: arrows move, Enter clicks, Z undoes, Y redoes, R restarts, H hints, S skips. In the lecture, PageDown and PageUp move, P pauses and F fills the screen.",
  credit:
    "After 大老李’s article 《十步万度与沙堆群》, and Holroyd, Levine, Mészáros, Peres, Propp and Wilson (2008).",
  shared: "This board came from a link.",
  backToMine: "Back to my game",
  badLink: "This link cannot be opened: ",
  noSuchPlace: "there is no such place",
};

const zh: typeof en = {
  title: "十步万度",
  menu: "菜单",
  close: "关闭",
  otherLanguage: "EN",
  play: "游戏",
  playAbout: "十步之内转满一万度",
  lab: "实验室",
  labAbout: "不限步数，试试单位元和逆元",
  lecture: "讲座",
  lectureAbout: "适合投影的分章讲解",
  shortLecture: "五分钟速览",
  shortLectureAbout: "只讲单位元和逆元",
  post: "示例文章",
  postAbout: "看看嵌入博客的效果（英文）",
  share: "分享或嵌入",
  theme: "主题",
  auto: "自动",
  light: "浅色",
  dark: "深色",
  keys: "键盘：方向键移动，回车点击，Z 撤销，Y 重做，R 重来，H 提示，S 跳过。讲座中：PageDown、PageUp 翻页，P 暂停，F 全屏。",
  credit:
    "取材于大老李《十步万度与沙堆群》，以及 Holroyd、Levine、Mészáros、Peres、Propp 和 Wilson 2008 年的论文。",
  shared: "这是链接里的局面。",
  backToMine: "回到我的游戏",
  badLink: "无法打开这个链接：",
  noSuchPlace: "没有这个页面",
};

export type SiteText = typeof en;

export const siteText: Translated<SiteText> = { en, zh };
