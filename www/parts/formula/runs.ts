// A formula as runs of text, for places that have raised and lowered letters and no MathML.
import temml from "temml";

export interface Run {
  text: string;
  isItalic?: boolean;
  script?: "sub" | "sup";
}

interface Tree {
  type?: string;
  text?: string;
  children?: Tree[];
  attributes?: Record<string, string>;
  classes?: string[];
}

const { __renderToMathMLTree: treeOf } = temml as unknown as {
  __renderToMathMLTree(tex: string, options: object): Tree;
};

const INVISIBLE = /[\u2061-\u2064]|\ufe00/g;
const SPACED = /^[=≠≡≅≈<>≤≥→↦∈⊂⊆+−×⊕⊗·⋅]$/;
const IN_A_LINE = ["math", "mrow", "mstyle", "mpadded", "mi", "mn", "mo", "mtext"];

const plain = (text: string): Run[] => [{ text }];
const textOf = (runs: Run[]): string => runs.map(({ text }) => text).join("");
const grouped = (runs: Run[]): Run[] =>
  /^(\p{L}|\d+)$/u.test(textOf(runs)) ? runs : [...plain("("), ...runs, ...plain(")")];

function shifted(runs: Run[], script: Run["script"]): Run[] {
  if (runs.some((run) => run.script)) throw new RangeError("a script on a script");
  return /^′+$/.test(textOf(runs)) ? runs : runs.map((run) => ({ ...run, text: run.text.trim(), script }));
}

function inALine({ type = "mrow", text, children = [], attributes = {}, classes = [] }: Tree): Run[] {
  if (text !== undefined) return plain(text.replace(INVISIBLE, ""));
  const parts = children.map(inALine);
  const [first = [], second = [], third = []] = parts;
  const words = textOf(first);
  if (type === "msub" || type === "msup")
    return [...first, ...shifted(second, type === "msub" ? "sub" : "sup")];
  if (type === "msubsup") return [...first, ...shifted(second, "sub"), ...shifted(third, "sup")];
  if (type === "msqrt") return [...plain("√"), ...grouped(parts.flat())];
  if (type === "mspace") return plain(Number.parseFloat(attributes.width ?? "") > 0 ? " " : "");
  // A binomial coefficient is a fraction with no bar.
  if (type === "mfrac" && !attributes.linethickness)
    return [...plain("("), ...grouped(first), ...plain("/"), ...grouped(second), ...plain(")")];
  if (type === "mo" && SPACED.test(words) && attributes.form !== "prefix") return plain(` ${words} `);
  if (type === "mo" && words === ",") return plain(", ");
  if (type === "mi" && /^[a-zα-ω]$/i.test(words) && !attributes.mathvariant)
    return [{ text: words, isItalic: true }];
  // Bars and strokes are drawn by styles.
  if (!IN_A_LINE.includes(type) || classes.some((name) => /line|cancel|strike/.test(name)))
    throw new RangeError(type);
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

/** Undefined for what one line cannot hold, such as a matrix, and for what is not TeX. */
export function runsOf(tex: string): Run[] | undefined {
  try {
    const tree = parsed(tex);
    return tree && inALine(tree).filter(({ text }) => text !== "");
  } catch {
    return undefined;
  }
}
