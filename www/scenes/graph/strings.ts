import { counted, grouped, type Translated } from "../../parts/language/language.js";
import { defineProblems } from "../../parts/language/problems.js";
import type { GraphReading } from "../../wasm/engine.js";

export const refuse = defineProblems({
  en: {
    NoGraph: "Paste a graph into the box first.",
    BadPlaces: (count: number) =>
      `it needs ${counted(count, "place")} from 0,0 to 100,100, one for each vertex`,
  },
  zh: {
    NoGraph: "请先把一张图粘贴到框里。",
    BadPlaces: (count) => `${count} 个顶点各需要一个位置，范围是 0,0 到 100,100`,
  },
});

const few = (names: string[], comma: string): string =>
  names.slice(0, 5).join(comma) + (names.length > 5 ? "…" : "");

const sizeInEnglish = ({ vertices, edges, directed, sink }: GraphReading): string =>
  `${counted(vertices, "vertex", "vertices")}, ${counted(edges, directed ? "arrow" : "undirected edge")}, ${sink === null ? "no sink" : `sink ${sink}`}`;

const sizeInChinese = ({ vertices, edges, directed, sink }: GraphReading): string =>
  `${vertices} 个顶点，${grouped(edges)} 条${directed ? "有向" : "无向"}边，${sink === null ? "没有汇点" : `汇点是 ${sink}`}`;

const en = {
  tools: "More tools",
  toolNames: {
    fire: "Fire",
    graphs: "Other graphs",
    edit: "Edit",
    matrices: "Matrices",
    group: "The group",
    shortcut: "Shortcut",
    rotors: "Rotors",
  },
  presets: {
    article: "First example",
    path: "Path",
    cycle: "Cycle",
    complete: "Complete",
    wheel: "Wheel",
    grid: "Grid",
    oneWay: "One-way",
    settles: "Triangle that settles",
    forever: "Triangle that never does",
  },
  sink: "sink",
  alt: (names: string[], chips: string[]) =>
    `A graph of ${counted(names.length, "vertex", "vertices")}. Chips: ${few(chips, ", ")}.`,
  vertex: (name: string, chips: number, fired: string, ready: boolean) =>
    `${name}: ${counted(chips, "chip")}, ${counted(fired, "firing")}${ready ? ", can fire" : ""}`,
  rotor: (name: string, target?: string) => (target === undefined ? name : `${name}, pointing at ${target}`),
  legend: "A vertex with a chip for each out-edge can fire. Badges count its firings.",
  stubs: "Short arrows lead to the sink.",
  tapAdds: "Tap adds a chip",
  tapFires: "Tap fires",
  chips: "Chips, as in a=100 b=50",
  set: "Set",
  stabilise: "Stabilise",
  unstable: (names: string[]) => `Not stable: ${few(names, ", ")} can fire.`,
  stable: (recurrent: boolean | undefined, firings: string) =>
    `Stable${recurrent === undefined ? "" : recurrent ? " and recurrent" : ", but not recurrent"}${firings === "0" ? "" : `, after ${counted(firings, "firing")}`}.`,
  firing: "Firing…",
  solving: "Solving the rest…",
  forever: "The same pile has come back, so it fires for ever.",
  undecided: "Undecided: it was still firing when the work budget ran out.",
  rotorRule: "Tap a vertex. Its rotor turns, and the chip follows it, as on the board of dials.",
  editing: (erasing: boolean, from?: string): string =>
    from === undefined
      ? erasing
        ? "Tap an edge, or a vertex twice."
        : "Tap empty space to add a vertex, or two vertices to join them."
      : erasing
        ? `Tap ${from} again to remove it, or where its edge leads.`
        : `An edge from ${from} to…`,
  moving: "Drag a vertex to move it, or use the arrow keys.",
  add: "Join",
  erase: "Erase",
  addVertex: "New vertex",
  makeSink: "Make sink",
  blank: "Start blank",
  paste: "Or paste a graph: lines such as a -> b, an edge list, a matrix, JSON, DOT or graph6",
  load: "Use this graph",
  openFile: "Open file",
  format: "Read rows as",
  anyFormat: "whatever fits",
  undirected: "Edges lead both ways",
  header: "The first line is a header",
  chooseSink: "Sink",
  noSink: "as the text says",
  forms: {
    arrows: "lines of arrows",
    edges: "an edge list",
    lists: "adjacency lists",
    matrix: "an adjacency matrix",
    columns: "a matrix by columns",
    "node-link": "node-link JSON",
    dot: "Graphviz DOT",
    graph6: "graph6",
    sparse6: "sparse6",
    digraph6: "digraph6",
  },
  read: (form: string, reading: GraphReading) => `Read as ${form}: ${sizeInEnglish(reading)}.`,
  whichGraph: "This can be read in several ways. Which graph is it?",
  choice: (form: string, reading: GraphReading, header?: boolean) =>
    `As ${form}${header === undefined ? "" : header ? " under a header" : " with no header"}: ${sizeInEnglish(reading)}`,
  matrices: ["A: edges", "D: out-degrees", "Δ = D − A", "Δ′: without the sink"],
  tooLarge: (most: number) =>
    `Matrices are shown for up to ${most} vertices. The command “ten-steps matrices” prints any.`,
  working: "Working…",
  elements: (order: string): string => (order === "1" ? "element" : "elements"),
  identity: "identity",
  order: (order: string) => `order ${order}`,
  pickPile: "Pick a recurrent pile to see its powers.",
  tooMany: "Its recurrent piles are too many to list.",
  power: (pile: string, exponent: number, isIdentity: boolean) =>
    `Power ${exponent} of ${pile}${isIdentity ? " is the identity" : ""}.`,
  nextPower: "Add it again",
  sums: "Add and stabilise",
  findClass: "Firing never changes this weighted sum:",
  findPile: "Just one recurrent pile shares it:",
  stopsShort: (pile: string) => `This pile is too small to get there, and stops at ${pile}.`,
  findFirings: "The firings are (start − end) Δ′⁻¹:",
  example: "Solve (100, 50, 25) on the first example",
};

const zh: typeof en = {
  tools: "更多工具",
  toolNames: {
    fire: "发射",
    graphs: "换一张图",
    edit: "编辑",
    matrices: "矩阵",
    group: "沙堆群",
    shortcut: "巧算",
    rotors: "转子",
  },
  presets: {
    article: "最初的例子",
    path: "链",
    cycle: "环",
    complete: "完全图",
    wheel: "轮",
    grid: "网格",
    oneWay: "单向图",
    settles: "会停的三角形",
    forever: "停不下的三角形",
  },
  sink: "汇点",
  alt: (names, chips) => `一张有 ${names.length} 个顶点的图。筹码：${few(chips, "，")}。`,
  vertex: (name, chips, fired, ready) =>
    `${name}：${grouped(chips)} 个筹码，已发射 ${grouped(fired)} 次${ready ? "，可以发射" : ""}`,
  rotor: (name, target) => (target === undefined ? name : `${name}，指向 ${target}`),
  legend: "筹码够每条出边分一个，顶点就能发射。角标是它的发射次数。",
  stubs: "短箭头都通向汇点。",
  tapAdds: "点击加筹码",
  tapFires: "点击发射",
  chips: "筹码，如 a=100 b=50",
  set: "设定",
  stabilise: "稳定化",
  unstable: (names) => `不稳定：${few(names, "、")} 可以发射。`,
  stable: (recurrent, firings) =>
    `${firings === "0" ? "" : `发射 ${grouped(firings)} 次后`}稳定${recurrent === undefined ? "" : recurrent ? "，而且是常返沙堆" : "，但不是常返沙堆"}。`,
  firing: "发射中…",
  solving: "正在计算剩下的部分…",
  forever: "同一个局面又出现了，所以会永远发射下去。",
  undecided: "无法判定：计算预算用完时仍在发射。",
  rotorRule: "点一个顶点：转子转到下一条边，筹码跟着走，和表盘一样。",
  editing: (erasing, from) =>
    from === undefined
      ? erasing
        ? "点一条边，或连点一个顶点两次。"
        : "点空白处加顶点，先后点两个顶点加边。"
      : erasing
        ? `再点 ${from} 删除它，或点它的边的终点。`
        : `从 ${from} 连向…`,
  moving: "拖动顶点或按方向键，可以移动它。",
  add: "连线",
  erase: "删除",
  addVertex: "新顶点",
  makeSink: "设为汇点",
  blank: "从空白开始",
  paste: "也可以粘贴一张图：a -> b 这样的行、边列表、矩阵、JSON、DOT 或 graph6",
  load: "使用这张图",
  openFile: "打开文件",
  format: "各行的读法",
  anyFormat: "自动判断",
  undirected: "边是无向的",
  header: "首行是表头",
  chooseSink: "汇点",
  noSink: "按文本所写",
  forms: {
    arrows: "箭头行",
    edges: "边列表",
    lists: "邻接表",
    matrix: "邻接矩阵",
    columns: "按列写的矩阵",
    "node-link": "节点–连边 JSON",
    dot: "Graphviz DOT",
    graph6: "graph6",
    sparse6: "sparse6",
    digraph6: "digraph6",
  },
  read: (form, reading) => `已按“${form}”读入：${sizeInChinese(reading)}。`,
  whichGraph: "这段文本有几种读法，你指的是哪一种？",
  choice: (form, reading, header) =>
    `${form}${header === undefined ? "" : header ? "（首行是表头）" : "（没有表头）"}：${sizeInChinese(reading)}`,
  matrices: ["A：邻接矩阵", "D：出度", "Δ = D − A", "Δ′：去掉汇点"],
  tooLarge: (most) => `这里最多显示 ${most} 个顶点的矩阵；更大的请用命令“ten-steps matrices”。`,
  working: "计算中…",
  elements: () => "个元素",
  identity: "单位元",
  order: (order) => `${order} 阶`,
  pickPile: "选一个常返沙堆，看看它的各次幂。",
  tooMany: "常返沙堆太多，无法一一列出。",
  power: (pile, exponent, isIdentity) => `${pile} 的 ${exponent} 次幂${isIdentity ? "是单位元" : ""}。`,
  nextPower: "再加一次",
  sums: "相加再稳定化",
  findClass: "无论怎样发射，这个加权和都不变：",
  findPile: "与它相符的常返沙堆只有一个：",
  stopsShort: (pile) => `这堆筹码太少，到不了那里，会停在 ${pile}。`,
  findFirings: "发射次数是（起点 − 终点）Δ′⁻¹：",
  example: "在最初的例子上求解 (100, 50, 25)",
};

export const graphText: Translated<typeof en> = { en, zh };
