import { grouped } from "../../../../parts/language/language.js";
import { type Colour, label, type Point } from "../../../../parts/picture/parts.js";
import type { Face } from "../../../../wasm/engine.js";
import { type Block, drawn, stacked } from "./blocks.js";

const LINE_HEIGHT = 1.3;
const CAPTION = 0.34;
/** Keeps a caption off a block that has no margin of its own. */
const CAPTION_AIR = 0.14;
const FIGURE_WIDTH = 4.2;
/** A figure with more digits than this is rounded. */
const MOST_DIGITS = 90;

/** A guess, in em. The engine shrinks a line that turns out longer. */
const widthOf = (text: string): number =>
  [...text].reduce(
    (sum, each) => sum + (each > "\u2e7f" ? 1 : /[\s,.:il\p{No}]/u.test(each) ? 0.32 : 0.6),
    0,
  );

/** It breaks after a space or a comma, and before a Chinese character. */
function linesOf(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const piece of text.match(/\p{sc=Han}?[^\p{sc=Han} ,]*[ ,]*/gu) ?? []) {
    const last = lines.at(-1);
    if (last === undefined || widthOf((last + piece).trim()) > width) lines.push(piece);
    else lines[lines.length - 1] = last + piece;
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

interface Type {
  size?: number;
  face?: Face;
  colour?: Colour;
}

/** Text in a box, in as many lines as it needs, and smaller than asked if they would not fit. */
export function words(text: string, box: Point, { size = CAPTION, face, colour }: Type = {}): Block {
  const [width, height] = box;
  const lines = linesOf(text, width / size);
  const pitch = size * LINE_HEIGHT;
  if (lines.length * pitch > height + 1e-9) return words(text, box, { size: size * 0.94, face, colour });
  const insets = lines.map((line, index) => ({
    at: [width / 2, height / 2 + (index - (lines.length - 1) / 2) * pitch] as const,
    size: [width + 0.4, size * 1.45] as const,
    picture: label(line, size, face, colour),
  }));
  return drawn(box, [], insets);
}

/** A caption, with a second line only if its wording needs one. Its figures may change in a film. */
export function caption(text: string, width: number): Block {
  const lines = widthOf(text.replace(/[\d,]+/g, "0")) * CAPTION > 1.2 * width ? 2 : 1;
  return words(text, [width, lines * CAPTION * LINE_HEIGHT + CAPTION_AIR]);
}

export const card = (block: Block, text: string): Block =>
  stacked(block, caption(text, Math.max(block.size[0], 3)));

/** An integer in groups of three, or to three figures where it has more than `most`. */
export function integer(value: string | number, most = MOST_DIGITS): string {
  const digits = String(value);
  if (digits.length <= most) return grouped(digits);
  const [lead, power] = Number(`0.${digits}`).toExponential(2).split("e");
  const raised = [...String(digits.length + Number(power))].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  return `≈\u00a0${lead}\u00a0×\u00a010${raised.join("")}`;
}

/** A large figure over what it counts. */
export function figure(value: string, meaning: string, isGood = false, width = FIGURE_WIDTH): Block {
  const type = { size: 0.72, face: "bold", colour: isGood ? "accent" : "ink" } as const;
  return stacked(words(value, [width, value.length > 32 ? 2 : 0.95], type), caption(meaning, width));
}

/** The group as a sum of cyclic groups. */
export function factors(orders: readonly string[], box: Point): Block {
  const terms = orders.map((order, index) => ({
    sign: index > 0,
    order,
    width: (index > 0 ? 1.25 : 0) + 0.85 + order.length * 0.42,
  }));
  const all = terms.reduce((sum, { width }) => sum + width, 0);
  const longest = Math.max(
    box[0] / 0.6,
    Math.sqrt((1.6 * all * box[0]) / box[1]),
    ...terms.map((it) => it.width),
  );
  let [x, y] = [0, 0.75];
  let width = 1;
  const shapes = terms.flatMap((term) => {
    if (x + term.width > longest) [x, y] = [0, y + 1.5];
    const left = x + (term.sign ? 1.25 : 0);
    x += term.width;
    width = Math.max(width, x);
    const text = (text: string, at: Point, size: number) =>
      ({
        form: { text: { at, size, text, face: "plain", anchor: "start" } },
        colour: "ink",
        faded: 0,
      }) as const;
    const group = [text("ℤ", [left, y], 1), text(term.order, [left + 0.8, y + 0.3], 0.68)];
    return term.sign ? [text("⊕", [left - 1.1, y], 0.9), ...group] : group;
  });
  const scale = Math.min(0.6, box[0] / width, box[1] / (y + 0.75));
  const { picture } = drawn([width, y + 0.75], shapes);
  return drawn(
    box,
    [],
    [{ at: [box[0] / 2, box[1] / 2], size: [width * scale, (y + 0.75) * scale], picture }],
  );
}
