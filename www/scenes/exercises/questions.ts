import { grouped, type Translated } from "../../parts/language/language.js";

/** Words, or words around the engine's figures. */
type Wording = string | ((...figures: string[]) => string);

/** The variants have words of their own where the plain form's do not fit them. */
type Question = [title: string, plain: Wording, variant?: Wording];

const TYPING = "(Type x50 after a tap to make it 50.)";
const TYPING_ZH = "（点一下后输入 x50，即为 50 次。）";

const addTo = (...[wanted, order]: string[]): string =>
  `The clicks shown have been made, and have order ${order}. Add clicks until all of them together have order ${wanted}.`;

const addToZh = (...[wanted, order]: string[]): string =>
  `表盘上标的点击已经做过，它们的阶是 ${order}。接着点，使全部点击合起来的阶为 ${wanted}。`;

const en: Record<string, Question> = {
  "identity-2x2": ["A small identity", "Bring every dial up again, in as few clicks as you can."],
  unreachable: [
    "Out of reach",
    "Here a tap turns one dial alone. Set a board that no clicks can make from all-up.",
    "Here a tap turns one dial alone. Turn only the two bright dials, and set a board that no clicks can make from all-up.",
  ],
  "count-boards": [
    "Counting boards",
    "How many boards can clicks make from all-up on these two dials, all-up included? Type the number.",
  ],
  trade: [
    "A trade",
    "Do what eight clicks on the centre would, without clicking the centre.",
    "Do what four clicks on each dimmed dial would, without clicking either.",
  ],
  "identity-3x4": [
    "A longer identity",
    "Bring every dial up again, in as few clicks as you can. A hint: count the chains that must leave the board.",
  ],
  "cancel-corner": [
    "An inverse",
    "The top left dial has been clicked once. Cancel that in as few clicks as you can.",
    "Each ringed dial has been clicked once. Cancel all three in as few clicks as you can.",
  ],
  "order-centre": [
    "An order",
    "What is the order of one click on the centre? Try it on the board, and type the number.",
  ],
  "own-inverse": [
    "Its own inverse",
    "Find ten clicks that change the board, and change nothing when made twice.",
  ],
  "order-three": ["Order 3", "Find clicks of order 3. One click here has order 24.", addTo],
  "order-seven": [
    "Order 7",
    "Find clicks of order 7. The lab’s map of orders may help. You can type clicks, as in 0,0x5.",
    (...figures) => `${addTo(...figures)} ${TYPING}`,
  ],
  "top-row": [
    "The top row is enough",
    "With the top row alone, do what one click on the bottom left dial would. One click has order 24.",
    (order) =>
      `With the top row alone, do what the clicks shown on the bottom row would. One click has order ${order}.`,
  ],
  generate: ["A generating set", "Choose as few dials as you can whose clicks reach every board."],
  half: ["A half", "Let g be one click on each ringed dial. Find clicks x with x + x = g."],
  "one-dial": [
    "One dial is enough",
    (order) =>
      `With the bright dial alone, do what the clicks shown on the others would. Its order is ${order}. ${TYPING}`,
  ],
  "two-dials": [
    "An order from two dials",
    (wanted, centre, other) =>
      `The centre has order ${centre}, and the other bright dial ${other}. With these two alone, find clicks of order ${wanted}. ${TYPING}`,
  ],
  divide: [
    "A division",
    (times, boards) =>
      `Let g be one click on each ringed dial. Find clicks x with ${times}x = g. The group has ${grouped(boards)} elements. ${TYPING}`,
  ],
};

const zh: Record<string, Question> = {
  "identity-2x2": ["小棋盘的单位元", "用尽量少的点击，让所有表盘重新朝上。"],
  unreachable: [
    "到不了的局面",
    "这里点一下只转一个表盘。摆出一个从全部朝上点不出来的局面。",
    "这里点一下只转一个表盘。只转两个亮着的表盘，摆出一个从全部朝上点不出来的局面。",
  ],
  "count-boards": [
    "有多少种局面",
    "这两个表盘从全部朝上出发，一共能点出多少种局面（含全部朝上）？请输入数字。",
  ],
  trade: [
    "兑换",
    "不点中心，做出在中心点八次的效果。",
    "不点那两个暗着的表盘，做出在它们上面各点四次的效果。",
  ],
  "identity-3x4": ["更长的单位元", "用尽量少的点击，让所有表盘重新朝上。提示：数一数必须传出棋盘的连锁。"],
  "cancel-corner": [
    "逆元",
    "左上角已经点了一次。用尽量少的点击抵消它。",
    "带圈的三个表盘已经各点了一次。用尽量少的点击把它们全部抵消。",
  ],
  "order-centre": ["求阶", "在中心点一次的阶是多少？可以在棋盘上试，再输入数字。"],
  "own-inverse": ["自己的逆元", "找十次点击：点一遍，局面变了；点两遍，局面复原。"],
  "order-three": ["3 阶元", "找一组阶为 3 的点击。这里点一次的阶是 24。", addToZh],
  "order-seven": [
    "7 阶元",
    "找一组阶为 7 的点击。可以参考实验室里各表盘的阶。也可以直接输入，如 0,0x5。",
    (...figures) => addToZh(...figures) + TYPING_ZH,
  ],
  "top-row": [
    "一行就够",
    "只点第一行，做出在左下角点一次的效果。点一次的阶是 24。",
    (order) => `只点第一行，做出按第二行所标次数点击的效果。点一次的阶是 ${order}。`,
  ],
  generate: ["生成元", "选出尽量少的表盘，只点它们就能到达所有局面。"],
  half: ["求一半", "在每个带圈的表盘上各点一次，记作 g。找一组点击 x，使 x + x = g。"],
  "one-dial": [
    "一个就够",
    (order) => `亮着的表盘的阶是 ${order}。只用它，做出按其余表盘所标次数点击的效果。${TYPING_ZH}`,
  ],
  "two-dials": [
    "两个表盘凑阶",
    (wanted, centre, other) =>
      `中心的阶是 ${centre}，另一个亮着的表盘的阶是 ${other}。只用这两个表盘，找一组阶为 ${wanted} 的点击。${TYPING_ZH}`,
  ],
  divide: [
    "除法",
    (times, boards) =>
      `在每个带圈的表盘上各点一次，记作 g。找一组点击 x，使 ${times}x = g。这个群有 ${grouped(boards)} 个元素。${TYPING_ZH}`,
  ],
};

export const questionText: Translated<Record<string, Question>> = { en, zh };
