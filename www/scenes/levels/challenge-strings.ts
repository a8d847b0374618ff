import { counted, degrees, type Translated } from "../../parts/language/language.js";

const chainsIn = (chains: number): string =>
  chains === 0 ? "no chain comes in" : `${counted(chains, "chain comes", "chains come")} in`;

const en = {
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
  worth: (stars: number) => `These clicks are worth ${counted(stars, "star")}.`,
  notYours: "Some of these clicks are not yours, so they earn no stars. Restart to play for yourself.",
  mark: (direction: number) => `its mark is ${["up", "right", "down", "left"][direction]}`,
  onMarks: "on their marks",
  riddle: (steps: number) => `${counted(steps, "click turns", "clicks turn")} every needle to its mark.`,
  comeBack: (steps: number) => `Bring every needle back in ${counted(steps, "click")}.`,
  cameBack: "Together, those clicks change nothing.",
  lockedOut: (clicks: number) => `The locked dial in the ring needs ${counted(clicks, "click")}.`,
  tradeIt: "Four clicks on a dial beside it do the same as one on each of that dial’s neighbours.",
  notYet: "Some needles are off their marks.",
  moveOne: "Move a click, or ask for a hint.",
  theAnswer: "That is the answer.",
  tryYourself: "Restart to find it yourself.",
  solved: "Solved!",
  onlyAnswer: "No other clicks do it.",
  anAnswer: "That is one answer.",
  ofAnswers: (answers: number) => `That is one of its ${answers} answers.`,
  homeIn: (clicks: number, stars: number) =>
    `Home in ${counted(clicks, "click")}: ${["too many for a star", "one star", "two stars"][stars]}.`,
  goesRound: "The dial in the ring goes right round.",
  overdrawn: (turns: number, chains: number) =>
    `Its mark asks for ${counted(turns, "turn")} (↻), yet ${counted(chains, "chain comes", "chains come")} in. So it makes four more. Next, find a click.`,
  wasClicked: (clicks: number) => `The dial in the ring takes ${counted(clicks, "click")}.`,
  counted: (turns: number, chains: number, afterRounds: boolean) =>
    `${afterRounds ? "With full rounds counted, it" : "It"} must make ${counted(turns, "turn")} (↻), and ${
      chains === 0 ? "no chain comes" : `only ${counted(chains, "chain comes", "chains come")}`
    } in.`,
  visiting: "A click turns a dial 90°, then the one it points at, and so on. Restart to play for stars.",
  perfect: "Perfect: no wasted move, and no hint.",
  perfectSoFar: "Perfect so far",
  lookAhead: "Now you can look before you click.",
  howToLook: "Hold, hover over or drag to a dial to see what it would do. This counts as a hint.",
  moveMarked: (isToRing: boolean): string =>
    `Move the marked click${isToRing ? " to the ring" : " out of the ring"}.`,
  takeOutMarked: "Take out the marked click in the ring.",
  tooMany: (turns: number, chains: number) =>
    `Its dial must make ${counted(turns, "turn")} (↻) and ${chainsIn(chains)}, so it takes ${turns > chains ? `only ${counted(turns - chains, "click")}` : "no click"}.`,
  given: "one given",
  pencil: "Pencil: write counts on the dials",
  strokes: { one: "+1", round: "+4", zero: "0", erase: "Erase" },
  clear: "Clear",
  pencilTip: [
    "Count the turns that each dial needs.",
    "Tap dials to write. Notes turn nothing. Digit keys write too.",
  ],
  noted: (note?: number) => (note === undefined ? "no note" : `note ${note}`),
};

const zh: typeof en = {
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
  worth: (stars) => `这组点击值 ${stars} 颗星。`,
  notYours: "其中有别人的点击，不能得星。想自己闯关，请点“重来”。",
  mark: (direction) => `目标朝${"上右下左"[direction]}`,
  onMarks: "已对准",
  riddle: (steps) => `用 ${steps} 步让每根指针对准三角标记。`,
  comeBack: (steps) => `用 ${steps} 步让每根指针转回原位。`,
  cameBack: "这些点击合起来，什么也没改变。",
  lockedOut: (clicks) => `圈出的表盘上了锁，却要点 ${clicks} 次。`,
  tradeIt: "在它旁边的表盘点四次，就等于给那个表盘的每个邻居各点一次。",
  notYet: "还有指针没对准。",
  moveOne: "挪动一步，或者要个提示。",
  theAnswer: "这就是答案。",
  tryYourself: "点“重来”，自己推一遍。",
  solved: "解出来了！",
  onlyAnswer: "这是唯一的答案。",
  anAnswer: "这是其中一个答案。",
  ofAnswers: (answers) => `这是 ${answers} 个答案中的一个。`,
  homeIn: (clicks, stars) => `用 ${clicks} 步回到了家：${["可惜太多，没有星", "一颗星", "两颗星"][stars]}。`,
  goesRound: "圈出的表盘要多转一整圈。",
  overdrawn: (turns, chains) =>
    `它只该转 ${turns} 次（↻），却有 ${chains} 串连锁传进来，所以要多转 4 次。接着再找该点的表盘。`,
  wasClicked: (clicks) => `圈出的表盘要点 ${clicks} 次。`,
  counted: (turns, chains, afterRounds) =>
    `${afterRounds ? "算上整圈，" : ""}它要转 ${turns} 次（↻），${chains === 0 ? "却没有连锁传进来" : `传进来的连锁只有 ${chains} 串`}。`,
  visiting: "点一个表盘，它转 90°，它指向的表盘也跟着转。点“重来”才能得星。",
  perfect: "完美：一步不废，也没用提示。",
  perfectSoFar: "目前完美",
  lookAhead: "现在可以先看再点了。",
  howToLook: "按住、悬停或拖到某个表盘，就能看到结果。这算一次提示。",
  moveMarked: (isToRing) => (isToRing ? "把标红的一步挪到圈里。" : "圈里标红的那一步要挪走。"),
  takeOutMarked: "圈里标红的那一步要撤掉。",
  tooMany: (turns, chains) =>
    `那个表盘要转 ${turns} 次（↻），${chains === 0 ? "没有连锁传进来" : `传进来的连锁有 ${chains} 串`}，所以${turns > chains ? `只需点 ${turns - chains} 次` : "不用点"}。`,
  given: "含题目给出的",
  pencil: "铅笔：在表盘上记数",
  strokes: { one: "+1", round: "+4", zero: "0", erase: "擦除" },
  clear: "清空",
  pencilTip: ["数一数每个表盘要转几次。", "点表盘就能记数，不会转动它。也可以按数字键。"],
  noted: (note) => (note === undefined ? "没有笔记" : `笔记 ${note}`),
};

export const challengeText: Translated<typeof en> = { en, zh };
