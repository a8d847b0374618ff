// A formula as runs of text, for places that have raised and lowered letters and no MathML.
import temml from "temml";

export interface Run {
  text: string;
  isItalic?: boolean;
  script?: "sub" | "sup";
  /** Whether it only stands in for what takes more than a line, such as a fraction or a matrix. */
  isMakeshift?: boolean;
}

interface Tree {
  type?: string;
  text?: string;
  children?: Tree[];
  attributes?: Record<string, string>;
}

const { __renderToMathMLTree: treeOf } = temml as unknown as {
  __renderToMathMLTree(tex: string, options: object): Tree;
};

const INVISIBLE = /[\u2061-\u2064]|\ufe00/g;
const SPACED = /^[=≠≡≅≈<>≤≥→↦∈⊂⊆+−×⊕⊗·⋅]$/;
const HAS_LIMITS = /^[∑∏∫⨁⋃⋂]$/;
const IN_A_LINE = ["math", "mrow", "mstyle", "mpadded", "mi", "mn", "mo", "mtext", "mtd"];
/** The combining character for each accent, and for each line that is drawn over, under or through. */
const MARKS: Record<string, string> = {
  ...{
    "‾": "\u0304",
    "→": "\u20d7",
    ˆ: "\u0302",
    "^": "\u0302",
    "~": "\u0303",
    "˙": "\u0307",
    "¨": "\u0308",
  },
  ...{ top: "\u0305", bottom: "\u0332", updiagonalstrike: "\u0338" },
};

const plain = (text: string): Run[] => [{ text }];
const makeshift = (text: string): Run[] => [{ text, isMakeshift: true }];
const textOf = (runs: Run[]): string => runs.map(({ text }) => text).join("");
const isOneTerm = (runs: Run[]): boolean => /^(\p{L}|\d+)!?$/u.test(textOf(runs));
const grouped = (runs: Run[]): Run[] =>
  isOneTerm(runs) ? runs : [...makeshift("("), ...runs, ...plain(")")];
const joined = (parts: Run[][], between: string): Run[] =>
  parts.flatMap((part, index) => [...makeshift(index > 0 ? between : ""), ...part]);

function shifted(runs: Run[], script: Run["script"]): Run[] {
  if (runs.some((run) => run.script)) return [...makeshift(script === "sub" ? "_" : "^"), ...grouped(runs)];
  return /^′+$/.test(textOf(runs)) ? runs : runs.map((run) => ({ ...run, text: run.text.trim(), script }));
}

function marked(runs: Run[], mark: string): Run[] {
  const each = runs.map((run) => ({ ...run, text: run.text.replace(/./gu, `$&${mark}`) }));
  // Many fonts misplace any mark but a bar on one letter.
  const isSure = [...textOf(runs)].length === 1 && (mark === MARKS.top || mark === MARKS["‾"]);
  return isSure ? each : [...makeshift(""), ...each];
}

function inALine({ type = "mrow", text, children = [], attributes = {} }: Tree): Run[] {
  if (text !== undefined) return plain(text.replace(INVISIBLE, ""));
  const parts = children.map(inALine);
  const [first = [], second = [], third = []] = parts;
  const words = textOf(first);
  const mark = MARKS[type === "mover" ? textOf(second).trim() : (attributes.notation ?? "")];
  if (mark) return marked(type === "mover" ? first : parts.flat(), mark);
  const base = /^m(over|under)/.test(type) ? [...makeshift(""), ...first] : first;
  if (type === "msub" || type === "munder") return [...base, ...shifted(second, "sub")];
  if (type === "msup" || type === "mover") return [...base, ...shifted(second, "sup")];
  if (type === "msubsup" || type === "munderover") {
    const gap = HAS_LIMITS.test(words) ? makeshift(" ") : [];
    return [...base, ...shifted(second, "sub"), ...shifted(third, "sup"), ...gap];
  }
  if (type === "msqrt") return [...plain("√"), ...grouped(parts.flat())];
  if (type === "mroot") return [...shifted(second, "sup"), ...plain("√"), ...grouped(first)];
  if (type === "mspace") return plain(Number.parseFloat(attributes.width ?? "") > 0 ? " " : "");
  if (type === "mphantom") return [];
  if (type === "mtable") return joined(parts, "; ");
  if (type === "mtr" || attributes.linethickness) return joined(parts, ", ");
  // A binomial coefficient is a fraction with no bar, in brackets.
  if (words === "(" && children[1]?.attributes?.linethickness) return [...plain("C"), ...parts.flat()];
  if (type === "mfrac")
    return [...makeshift("("), ...grouped(first), ...plain("/"), ...grouped(second), ...plain(")")];
  if (type === "mo" && SPACED.test(words) && attributes.form !== "prefix") return plain(` ${words} `);
  if (type === "mo" && words === ",") return plain(", ");
  if (type === "mi" && /^[a-zα-ω]$/i.test(words) && !attributes.mathvariant)
    return [{ text: words, isItalic: true }];
  if (!IN_A_LINE.includes(type)) throw new RangeError(type);
  return parts.flat();
}

/** Whether it is TeX at all. */
export function isFormula(tex: string): boolean {
  return parsed(tex) !== undefined;
}

function parsed(tex: string): Tree | undefined {
  for (const displayMode of [false, true]) {
    try {
      return treeOf(tex, { throwOnError: true, trust: false, maxExpand: 200, displayMode });
    } catch {}
  }
  return undefined;
}

/** Undefined for the little that has no form on one line, and for what is not TeX. */
export function runsOf(tex: string): Run[] | undefined {
  try {
    const tree = parsed(tex);
    return tree && inALine(tree).filter(({ text, isMakeshift }) => text !== "" || isMakeshift);
  } catch {
    return undefined;
  }
}
