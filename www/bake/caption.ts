// A caption for readers with no script to set its formulas. Feeds and WeChat drop MathML, but keep `sub` and `sup`.
import { type DefaultTreeAdapterMap, parseFragment } from "parse5";
import temml from "temml";
import { splitAtFormulas } from "../parts/formula/split.js";
import { escaped } from "./edits.js";

type Node = DefaultTreeAdapterMap["childNode"];

const INVISIBLE = /[\u2061-\u2064]|\ufe00/g;
const SPACED = /^[=≠≡≅≈<>≤≥→↦∈+×⊕]$/;
const IN_A_LINE = ["math", "mrow", "mstyle", "mpadded", "mi", "mn", "mo", "mtext"];

/** Throws for what one line cannot hold, such as a matrix. */
function inALine(node: Node): string {
  if (!("childNodes" in node)) return "value" in node ? escaped(node.value.replace(INVISIBLE, "")) : "";
  const parts = node.childNodes.map(inALine);
  const [first = "", second = "", third = ""] = parts;
  const grouped = (part: string): string => (/^(\p{L}|\d+)$/u.test(part) ? part : `(${part})`);
  const [inside] = node.childNodes;
  switch (node.nodeName) {
    case "msub":
      return `${first}<sub>${second}</sub>`;
    case "msup":
      return /^′+$/.test(second) ? first + second : `${first}<sup>${second}</sup>`;
    case "msubsup":
      return `${first}<sub>${second}</sub><sup>${third}</sup>`;
    case "msqrt":
      return `√${grouped(parts.join(""))}`;
    case "mspace":
      return node.attrs.some(({ name, value }) => name === "width" && Number.parseFloat(value) > 0)
        ? " "
        : "";
    case "mfrac":
      // A binomial coefficient is a fraction with no bar.
      if (node.attrs.some(({ name }) => name === "linethickness")) break;
      return `(${grouped(first)}/${grouped(second)})`;
    case "mo":
      if (inside && "value" in inside && SPACED.test(inside.value)) return ` ${first} `;
  }
  if (!IN_A_LINE.includes(node.nodeName)) throw new RangeError(node.nodeName);
  return parts.join("");
}

function formula(tex: string): string {
  try {
    const math = temml.renderToString(tex, { throwOnError: true, trust: false, maxExpand: 200 });
    return parseFragment(math).childNodes.map(inALine).join("");
  } catch {
    return escaped(`$${tex}$`);
  }
}

export const captionMarkup = (caption: string): string =>
  splitAtFormulas(caption)
    .map((piece, index) => (index % 2 ? formula(piece) : escaped(piece.replaceAll("\\$", "$"))))
    .join("");
