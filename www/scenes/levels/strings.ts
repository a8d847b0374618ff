import { counted, type Translated } from "../../parts/language/language.js";
import { defineProblems } from "../../parts/language/problems.js";

export const refuse = defineProblems({
  en: {
    damagedProgress: "The saved progress could not be read. The old data is kept aside.",
    newerProgress:
      "The saved progress is from a newer version and is left as it is. New stars will not be saved.",
    fullProgress: "This browser is not saving your stars. Back up from the list of levels to keep them.",
    NewerFile: "it comes from a newer version",
    NotProgress: "it is not written as stars and clicks",
    BadResult: (name: string, cause: string) => `${name}: ${cause}`,
    NotEarned: (stars: number) => `its clicks are no result with ${counted(stars, "star")}`,
  },
  zh: {
    damagedProgress: "闯关进度无法读取；原数据已单独保留。",
    newerProgress: "闯关进度来自更新的版本，已原样保留；新得的星不会保存。",
    fullProgress: "浏览器没能保存你的星星，请在关卡列表里备份。",
    NewerFile: "它来自更新的版本",
    NotProgress: "成绩的格式不对",
    BadResult: (name, cause) => `${name}：${cause}`,
    NotEarned: (stars) => `这些点击得不到 ${stars} 颗星的成绩`,
  },
});

const en = {
  previous: "Previous level",
  next: "Next level",
  onward: "Next",
  stars: (count: number) => `${count} of 3 stars`,
  total: (earned: number, all: number) => `${earned} of ${all} stars.`,
  aboutStars: "A third star is the proven best play. Every level is open.",
  backUp: "Back up",
  restore: "Restore",
  chapters: {
    chain: ["Chains", "Follow one to its end"],
    trap: ["Traps", "Shut the doors first"],
    move: ["Moves", "Put a click somewhere better"],
    worth: ["Worth", "The centre against the spiral"],
    locks: ["Locks", "Only some dials"],
    riddles: ["Riddles", "Which clicks?"],
    home: ["Home", "Every dial up again"],
    trades: ["Trades", "Four for one"],
    nothing: ["Nothing at all", "Clicks that cancel out"],
    summit: ["Summit", "Up to the classic game"],
    side: ["More boards", "Off the path, in any order"],
  } as Record<string, [name: string, about: string]>,
  perfect: "Perfect",
};

const zh: typeof en = {
  previous: "上一关",
  next: "下一关",
  onward: "下一关",
  stars: (count) => `${count} 颗星，共 3 颗`,
  total: (earned, all) => `已得 ${earned} / ${all} 颗星。`,
  aboutStars: "第三颗星是已被证明的最优解。所有关卡都可以直接玩。",
  backUp: "备份",
  restore: "恢复",
  chapters: {
    chain: ["连锁", "跟着连锁走"],
    trap: ["埋伏", "先关门，再收网"],
    move: ["挪步", "把点错的挪到对的地方"],
    worth: ["价值", "中心与螺旋之争"],
    locks: ["上锁", "只有几个表盘能点"],
    riddles: ["谜题", "推出点了哪几下"],
    home: ["回家", "让表盘重新朝上"],
    trades: ["交换", "四换一"],
    nothing: ["等于没点", "互相抵消的点击"],
    summit: ["登顶", "一步步走向经典玩法"],
    side: ["更多棋盘", "主线之外，随意挑战"],
  },
  perfect: "完美",
};

export const levelText: Translated<typeof en> = { en, zh };
