import { counted, grouped, type Translated } from "../../../parts/language/language.js";

const line = (onRows: boolean): string => (onRows ? "row" : "column");

const en = {
  tooLarge: (limit: string) =>
    `This board is too large for this picture, which holds up to ${limit}. Try one of these.`,
  dials: (count: number) => counted(count, "dial"),
  boards: (count: number | string) => counted(count, "board"),

  notches: "notches filled",
  chipsOnBoard: "chips on the board",
  dropSome: "Tap a few dials to drop a chip on each.",
  chipsNote:
    "Tap any chip to move it a step. A ring has a notch for each turn that another order made. Try to overfill one.",
  allFull: "Every ring is exactly full, whichever way you went.",
  noChip: "There is no chip on that dial.",
  chipsLeft: (chips: number, made: number, all: number) =>
    `${made} of ${all} notches filled, ${counted(chips, "chip")} left.`,
  anyChip: "Move any",
  allChips: "Move them all",
  dropAgain: "Drop them again",

  tableOfClicks: "Table of clicks",
  sameBoard: "The board it makes",
  clicksInTable: "clicks in the table",
  someOwing: "in all, some negative",
  round: "Trade a round",
  ways: { give: "Four out", take: "Four in" },
  tradeNote:
    "Tap a count to trade four there for one on each neighbour, or the other way. The board never changes.",
  tasks: { rim: "From nothing", shrink: "Shrink 104", lift: "Lift −1" },
  sideBySide: "Side by side",
  tradedTo: (total: string) => `The table now adds up to ${total}. The board is the same.`,

  rowIsTrade: "This row, on the board",
  determinant: "its determinant: the number of boards",
  inverseColumn: "A column of its inverse",
  commonDenominator: "the common denominator: this dial’s order",
  matrixNote: "Tap a row or a dial. Each row is a trade: four on its dial, for one on each neighbour.",
  inverseNote:
    "These fractions of each trade add up to one click. So many clicks make them all whole. Tap another dial.",
  rowOf: (name: string, order: string) => `Dial ${name}, of order ${grouped(order)}.`,

  matrix: "Matrix",
  smithStart: "One row for each trade",
  negate: (row: number) => `Change the signs of row ${row}`,
  swap: (onRows: boolean, one: number, other: number) => `Swap ${line(onRows)}s ${one} and ${other}`,
  add: (onRows: boolean, one: number, other: number, times: string) =>
    `${times.startsWith("-") ? "Take" : "Add"} ${times.replace("-", "")} × ${line(onRows)} ${other} ${times.startsWith("-") ? "from" : "to"} ${line(onRows)} ${one}`,
  nextOperation: "Next operation",
  operationBack: "Back one operation",
  lastOperation: "To the end",
  fromTheTop: "From the start",
  smithNote:
    "A row operation picks other trades, and a column operation other clicks to count by. Neither changes the group.",

  of: "of",
  mirror: "Mirror",
  clocksNote:
    "Each dial moves the hands by its own fixed amounts. Dashed hands are the inverse’s, and Mirror swaps your clicks for it.",

  allBoards: (count: number) => `All ${count} boards`,
  inSubgroup: "boards in the subgroup",
  cosets: "cosets: its index",
  subgroup: "Subgroup",
  noSubgroup: "Choose a subgroup",
  runsOn: (times: number, dial: number, dials: number, order: number) =>
    `${counted(times, "click")} at a time on dial ${dial} of ${dials}: ${counted(order, "board")}`,
  wholeNote:
    "The ring marks where you are. Click the dials, or tap any board. A subgroup’s clicks never take you out of your colour.",

  noInvolutions: "This group has an odd number of boards, so nothing in it has order 2.",
  ownInverse: "Its own inverse",
  ofOrderTwo: "elements of order 2",
  once: "Play it once",
  twice: "Play it twice",
  involutionsNote: "Pick any pattern. Once, it changes the board. Twice, it changes nothing.",

  period: (order: string) => `order ${order}`,
  among: (count: number | string) => `one of ${grouped(count)}`,
  clickFirst: "Click some dials to split the board into a part for each prime.",
  sylowNote: "These parts add up to the board. Tap one to repeat it until it comes home.",

  symmetries: {
    all: "Every symmetry",
    "top-bottom": "Top ↔ bottom",
    "left-right": "Left ↔ right",
    "half-turn": "Half turn",
    diagonal: "Diagonal ╲",
    "quarter-turn": "Quarter turn",
    antidiagonal: "Diagonal ╱",
  } as Record<string, string>,
  symmetricNote: "A tap clicks a dial and its images. It is the clicks that are symmetric, not the arrows.",
  symmetricKey: "Each fixes this many classes; ✓ marks those that fix yours.",

  worthOfClicks: "clicks’ worth",
  bonus: "board’s bonus",
  turns: "turns",
  plays: { centre: "Ten on the centre", spiral: "The spiral" },
  worthNote:
    "A click is worth the turns written on its dial. The rest of the score depends only on the first and the last board.",
};

const hang = (onRows: boolean): string => (onRows ? "行" : "列");

const zh: typeof en = {
  tooLarge: (limit) => `棋盘太大了，这幅图最多容纳 ${limit}。换一个试试：`,
  dials: (count) => `${count} 个表盘`,
  boards: (count) => `${grouped(count)} 个局面`,

  notches: "格已填满",
  chipsOnBoard: "个筹码还在盘上",
  dropSome: "点几个表盘，各放一个筹码。",
  chipsNote: "点任意筹码，让它走一步。圆环的格数，是另一种顺序下该表盘转的次数。试试能不能让它溢出。",
  allFull: "不论怎么走，每个圆环都恰好填满。",
  noChip: "这个表盘上没有筹码。",
  chipsLeft: (chips, made, all) => `已填 ${made} / ${all} 格，还剩 ${chips} 个筹码。`,
  anyChip: "随便走一步",
  allChips: "全部走完",
  dropAgain: "重新放上",

  tableOfClicks: "点击次数表",
  sameBoard: "点出的局面",
  clicksInTable: "表中的点击总数",
  someOwing: "总和，其中有负数",
  round: "换一轮",
  ways: { give: "换出四次", take: "换入四次" },
  tradeNote: "点一个数，把它的四次换成四邻各一次，也可以反着换。局面始终不变。",
  tasks: { rim: "从零开始", shrink: "缩减 104", lift: "抬升 −1" },
  sideBySide: "并排对比",
  tradedTo: (total) => `表中总和现在是 ${total}，局面不变。`,

  rowIsTrade: "把这一行摆回棋盘",
  determinant: "行列式，即局面的个数",
  inverseColumn: "逆矩阵的一列",
  commonDenominator: "公分母，即这个表盘的阶",
  matrixNote: "点一行或一个表盘。每一行都是一次兑换：本处四次，换四邻各一次。",
  inverseNote: "各次兑换按这些分数相加，正好是一次点击；乘上公分母，就全成了整数。再点别的表盘看看。",
  rowOf: (name, order) => `表盘 ${name}，阶为 ${grouped(order)}。`,

  matrix: "矩阵",
  smithStart: "每种兑换占一行",
  negate: (row) => `第 ${row} 行变号`,
  swap: (onRows, one, other) => `交换第 ${one}、${other} ${hang(onRows)}`,
  add: (onRows, one, other, times) =>
    `第 ${one} ${hang(onRows)}${times.startsWith("-") ? "减去" : "加上"}第 ${other} ${hang(onRows)}的 ${times.replace("-", "")} 倍`,
  nextOperation: "下一步变换",
  operationBack: "退一步",
  lastOperation: "直达结果",
  fromTheTop: "从头再来",
  smithNote: "行变换是改用另一组兑换，列变换是改用另一组点击来计数，都不改变这个群。",

  of: "模",
  mirror: "镜像",
  clocksNote: "每个表盘都让指针走固定的格数。虚线是逆元的指针，点“镜像”就把你的点击换成逆元。",

  allBoards: (count) => `全部 ${count} 个局面`,
  inSubgroup: "子群里的局面数",
  cosets: "陪集数，即指数",
  subgroup: "子群",
  noSubgroup: "选一个子群",
  runsOn: (times, dial, _dials, order) => `第 ${dial} 个表盘每回点 ${times} 次：${order} 个局面`,
  wholeNote: "圈出的是你所在的位置。可以点表盘，也可以直接点某个局面。只用子群里的点击，就走不出自己的颜色。",

  noInvolutions: "这个群的局面数是奇数，所以没有 2 阶元。",
  ownInverse: "自己就是自己的逆元",
  ofOrderTwo: "个 2 阶元",
  once: "点一遍",
  twice: "点两遍",
  involutionsNote: "任选一个图案：点一遍，局面变了；点两遍，一切照旧。",

  period: (order) => `${order} 阶`,
  among: (count) => `${grouped(count)} 个之一`,
  clickFirst: "点几个表盘，局面就会按素数拆成几部分。",
  sylowNote: "这几部分加起来就是当前局面。点其中一个，播完它的一个周期。",

  symmetries: {
    all: "全部对称",
    "top-bottom": "上下翻转",
    "left-right": "左右翻转",
    "half-turn": "转半圈",
    diagonal: "对角线 ╲",
    "quarter-turn": "转 90°",
    antidiagonal: "对角线 ╱",
  },
  symmetricNote: "点一个表盘，它的各个像也会一起被点。对称的是点击，而不是箭头。",
  symmetricKey: "数字是它保持不变的类数；✓ 表示你的点击在其中。",

  worthOfClicks: "点击的价值",
  bonus: "局面的加分",
  turns: "转动次数",
  plays: { centre: "十步全点中心", spiral: "螺旋走法" },
  worthNote: "表盘上写着点它一次值多少次转动。得分的其余部分，只取决于起点和终局。",
};

export type PictureText = typeof en;

export const pictureText: Translated<PictureText> = { en, zh };
