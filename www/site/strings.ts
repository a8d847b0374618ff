import type { Translated } from "../parts/language/language.js";
import { defineProblems } from "../parts/language/problems.js";

export const refuse = defineProblems({
  en: {
    BadLink: (cause: string) => `This link cannot be opened: ${cause}`,
    NoSuchPlace: "there is no such place",
    PreferenceUnsaved: "This browser is not saving your settings.",
  },
  zh: {
    BadLink: (cause) => `无法打开这个链接：${cause}`,
    NoSuchPlace: "没有这个页面",
    PreferenceUnsaved: "浏览器没能保存你的设置。",
  },
});

const en = {
  title: "Ten Steps (十步万度)",
  menu: "Menu",
  close: "Close",
  play: "Play",
  learn: "Learn",
  explore: "Explore",
  post: "The story",
  postAddress: "post.html",
  postAbout: "From the game to the group",
  share: "Share or embed",
  backUp: "Back up",
  restore: "Restore",
  mayBeCleared: "This browser may clear your saved work.",
  theme: "Theme",
  auto: "Auto",
  light: "Light",
  dark: "Dark",
  keys: "Keys: arrows move, Enter clicks, M moves a click, Z undoes, Y redoes, R restarts, H hints, S skips. In the lecture, PageDown and PageUp move, P pauses and F fills the screen.",
  credit:
    "After 大老李’s article 《十步万度与沙堆群》, and Holroyd, Levine, Mészáros, Peres, Propp and Wilson (2008).",
  shared: "This board came from a link.",
  backToMine: "Back to my game",
  anyway: "Open anyway",
};

const zh: typeof en = {
  title: "十步万度",
  menu: "菜单",
  close: "关闭",
  play: "玩",
  learn: "学",
  explore: "探索",
  post: "来龙去脉",
  postAddress: "post.zh.html",
  postAbout: "从游戏讲到群",
  share: "分享或嵌入",
  backUp: "备份",
  restore: "恢复",
  mayBeCleared: "浏览器可能会清除你的存档。",
  theme: "主题",
  auto: "自动",
  light: "浅色",
  dark: "深色",
  keys: "键盘：方向键移动，回车点击，M 挪动一步，Z 撤销，Y 重做，R 重来，H 提示，S 跳过。讲座中：PageDown、PageUp 翻页，P 暂停，F 全屏。",
  credit:
    "取材于大老李《十步万度与沙堆群》，以及 Holroyd、Levine、Mészáros、Peres、Propp 和 Wilson 2008 年的论文。",
  shared: "这是链接里的局面。",
  backToMine: "回到我的游戏",
  anyway: "仍要打开",
};

export type SiteText = typeof en;

export const siteText: Translated<SiteText> = { en, zh };
