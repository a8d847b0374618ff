import { counted, grouped, type Translated } from "../language/language.js";
import { defineProblems } from "../language/problems.js";

export const refuse = defineProblems({
  en: {
    NotBackup: "this is neither a back-up nor a progress file",
    NewerBackup: "the file comes from a newer version",
    BackupTooLong: (megabytes: number) => `the file is over ${megabytes} MB, so it is no back-up`,
    LeftOut: (name: string, cause: string) => `${name}: ${cause}`,
    DamagedRecord: "it is damaged",
    NewerRecord: "it comes from a newer version",
    NewerHere: "a newer version has saved its own here",
    UnknownRecord: "this version keeps nothing of that name",
    KeptHere: "this browser has a game of its own in that place",
    PreferencesKept: "preferences that were chosen differently in this browser",
  },
  zh: {
    NotBackup: "这既不是备份文件，也不是进度文件",
    NewerBackup: "文件来自更新的版本",
    BackupTooLong: (megabytes) => `文件超过 ${megabytes} MB，不会是备份文件`,
    LeftOut: (name, cause) => `${name}：${cause}`,
    DamagedRecord: "数据已损坏",
    NewerRecord: "它来自更新的版本",
    NewerHere: "更新的版本已在这里存有数据",
    UnknownRecord: "当前版本没有这项数据",
    KeptHere: "本浏览器在同一位置已有存档",
    PreferencesKept: "与本浏览器不一致的设置",
  },
});

const en = {
  title: "Back up and restore",
  backUp: "Back up",
  restore: "Restore a file",
  about:
    "A back-up is one file with your stars, games, answers, lessons and preferences. Restoring only adds to what is here.",
  checking: "Checking the file…",
  notRestored: (cause: string) => `Nothing was restored: ${cause}.`,
  nothingNew: "The file holds nothing new.",
  nothingAdded: "Nothing was restored.",
  restored: (results: number, works: number) =>
    `Restored ${[results && counted(results, "result"), works && counted(works, "saved item")].filter(Boolean).join(" and ")}.`,
  joined: (count: number) =>
    `In ${counted(count, "place")} you had other work, which stays. Undo there shows the back-up’s.`,
  unsaved:
    "Some of it could not be saved in this browser, and lasts only until this page is closed. Keep the file.",
  leftOut: (count: number) => `${counted(count, "entry", "entries")} left out:`,
  keep: "Ask this browser to keep my work",
  kept: "This browser keeps your work until you clear it.",
  notKept:
    "The browser makes no promise, so keep a back-up. On an iPhone, adding the site to the home screen helps.",
};

const zh: typeof en = {
  title: "备份与恢复",
  backUp: "备份",
  restore: "从文件恢复",
  about: "星星、存档、答案、课件和设置都备份在一个文件里。恢复只做添加，不会覆盖现有内容。",
  checking: "正在核对文件…",
  notRestored: (cause) => `未能恢复：${cause}。`,
  nothingNew: "文件里没有新内容。",
  nothingAdded: "没有恢复任何内容。",
  restored: (results, works) =>
    `已恢复 ${[results && `${grouped(results)} 项成绩`, works && `${grouped(works)} 份存档`].filter(Boolean).join("、")}。`,
  joined: (count) => `有 ${grouped(count)} 处原本就有内容，已照旧保留；在那里点“撤销”可看到备份里的版本。`,
  unsaved: "有些内容浏览器没能保存，关闭本页后就会消失。请留好备份文件。",
  leftOut: (count) => `有 ${grouped(count)} 项未恢复：`,
  keep: "请浏览器长期保留我的数据",
  kept: "除非你自己清除，浏览器会一直保留这些数据。",
  notKept: "浏览器不保证长期保留，请留好备份。在 iPhone 上，可以把本站添加到主屏幕。",
};

export const backupText: Translated<typeof en> = { en, zh };
