import { counted, degrees, type Translated } from "../../parts/language/language.js";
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
  level: (number: number) => `Level ${number}`,
  previous: "Previous level",
  next: "Next level",
  onward: "Next",
  stars: (count: number) => `${count} of 3 stars`,
  total: (earned: number, all: number) => `${earned} of ${all} stars.`,
  aboutStars: "A third star is the proven best play. Every level is open.",
  goal: (steps: number, isBegun: boolean) =>
    `${isBegun ? "Make the best play of" : "Score all you can in"} ${counted(steps, "click")}.`,
  goHome: "Turn every dial up again.",
  par: (clicks: number) => `fewest: ${clicks}`,
  earned: (count: number) => ["No star yet.", "One star!", "Two stars!", "Three stars!"][count] ?? "",
  nextStar: (next: number) => `The next is at ${degrees(next)}.`,
  optimal: "No play scores more.",
  fewest: "No way home is shorter.",
  canBeShorter: (fewest: number) => `It can be done in ${counted(fewest, "click")}.`,
  solution: "That is a best play.",
  yourTurn: "Restart and play it yourself to earn the stars.",
  backUp: "Back up",
  restore: "Restore",
  worth: (stars: number) => `These clicks are worth ${counted(stars, "star")}.`,
  notYours: "Some of these clicks are not yours, so they earn no stars. Restart to play for yourself.",
  chapters: {
    chain: ["Chains", "Follow one to its end"],
    trap: ["Traps", "Give a little, get a lot"],
    move: ["Moves", "Put a click somewhere better"],
    worth: ["Worth", "The centre against the spiral"],
    locks: ["Locks", "Only some dials"],
    riddles: ["Riddles", "Which clicks?"],
    home: ["Home", "Every dial up again"],
    summit: ["Summit", "Up to the classic game"],
    side: ["Side series", "More boards, in any order"],
  } as Record<string, [name: string, about: string]>,
  mark: (direction: number) => `its mark is ${["up", "right", "down", "left"][direction]}`,
  onMarks: "on their marks",
  riddle: (steps: number) => `${counted(steps, "click")} turn every needle to its mark.`,
  notYet: "Some needles are off their marks.",
  moveOne: "Move a click, or ask for a hint.",
  theAnswer: "That is the answer.",
  tryYourself: "Restart to find it yourself.",
  solved: "Solved!",
  onlyAnswer: "No other clicks do it.",
  homeIn: (clicks: number, stars: number) =>
    `Home in ${counted(clicks, "click")}: ${["too many for a star", "one star", "two stars"][stars]}.`,
  offTheWay: (count: number) =>
    count === 1 ? "The marked click is off the way." : `The ${count} marked clicks are off the way.`,
  tooFar: (needed: number, spare: number) =>
    `From here it takes ${needed} more, where the shortest way would have ${spare} left.`,
  goesRound: "The dial in the ring goes right round.",
  overdrawn: (turns: number, chains: number) =>
    `Its mark asks for ${counted(turns, "turn")} (↻), yet ${counted(chains, "chain comes", "chains come")} in. So it makes four more. Next, find a click.`,
  wasClicked: (clicks: number) => `The dial in the ring takes ${counted(clicks, "click")}.`,
  counted: (turns: number, chains: number, afterRounds: boolean) =>
    `${afterRounds ? "With full rounds counted, it" : "It"} must make ${counted(turns, "turn")} (↻), and ${
      chains === 0 ? "no chain comes" : `only ${counted(chains, "chain comes", "chains come")}`
    } in.`,
  visiting: "A click turns a dial 90°, then the one it points at, and so on. Restart to play for stars.",
};

const zh: typeof en = {
  level: (number) => `第 ${number} 关`,
  previous: "上一关",
  next: "下一关",
  onward: "下一关",
  stars: (count) => `${count} 颗星，共 3 颗`,
  total: (earned, all) => `已得 ${earned} / ${all} 颗星。`,
  aboutStars: "第三颗星是已被证明的最优解。所有关卡都可以直接玩。",
  goal: (steps, isBegun) => (isBegun ? `凑出最好的 ${steps} 步。` : `用 ${steps} 步转得越多越好。`),
  goHome: "让所有表盘重新朝上。",
  par: (clicks) => `最少 ${clicks} 步`,
  earned: (count) => ["还没有星。", "一颗星！", "两颗星！", "三颗星！"][count] ?? "",
  nextStar: (next) => `下一颗星要 ${degrees(next)}。`,
  optimal: "没有得分更高的走法了。",
  fewest: "没有更短的路了。",
  canBeShorter: (fewest) => `最少只要 ${fewest} 步。`,
  solution: "这是一种最优解。",
  yourTurn: "重来一次，亲手走出来才能得星。",
  backUp: "备份",
  restore: "恢复",
  worth: (stars) => `这组点击值 ${stars} 颗星。`,
  notYours: "其中有别人的点击，不能得星。想自己闯关，请点“重来”。",
  chapters: {
    chain: ["连锁", "跟着连锁走"],
    trap: ["埋伏", "先忍一手，再收网"],
    move: ["挪步", "把点错的挪到对的地方"],
    worth: ["价值", "中心与螺旋之争"],
    locks: ["上锁", "只有几个表盘能点"],
    riddles: ["谜题", "推出点了哪几下"],
    home: ["回家", "让表盘重新朝上"],
    summit: ["登顶", "一步步走向经典玩法"],
    side: ["番外", "更多棋盘，随意挑战"],
  },
  mark: (direction) => `目标朝${"上右下左"[direction]}`,
  onMarks: "已对准",
  riddle: (steps) => `用 ${steps} 步让每根指针对准三角标记。`,
  notYet: "还有指针没对准。",
  moveOne: "挪动一步，或者要个提示。",
  theAnswer: "这就是答案。",
  tryYourself: "点“重来”，自己推一遍。",
  solved: "解出来了！",
  onlyAnswer: "这是唯一的答案。",
  homeIn: (clicks, stars) => `用 ${clicks} 步回到了家：${["可惜太多，没有星", "一颗星", "两颗星"][stars]}。`,
  offTheWay: (count) => `标红的 ${count} 步走偏了。`,
  tooFar: (needed, spare) => `从这里还要 ${needed} 步，而走最短的路只该剩 ${spare} 步。`,
  goesRound: "圈出的表盘要多转一整圈。",
  overdrawn: (turns, chains) =>
    `它只该转 ${turns} 次（↻），却有 ${chains} 串连锁传进来，所以要多转 4 次。接着再找该点的表盘。`,
  wasClicked: (clicks) => `圈出的表盘要点 ${clicks} 次。`,
  counted: (turns, chains, afterRounds) =>
    `${afterRounds ? "算上整圈，" : ""}它要转 ${turns} 次（↻），${chains === 0 ? "却没有连锁传进来" : `传进来的连锁只有 ${chains} 串`}。`,
  visiting: "点一个表盘，它转 90°，它指向的表盘也跟着转。点“重来”才能得星。",
};

export const levelText: Translated<typeof en> = { en, zh };
