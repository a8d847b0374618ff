// The changes to a post's text. None may alter how Markdown divides it into blocks.
import type { Taken } from "../parts/picture/take.js";
import { MARK, type Span, type Tag } from "./tags.js";

export interface Edit extends Span {
  text: string;
}

export type ClosedTag = Tag & { close: Span };

const edit = (startOffset: number, endOffset: number, text: string): Edit => ({
  startOffset,
  endOffset,
  text,
});
const over = ({ startOffset, endOffset }: Span, text: string): Edit => ({ startOffset, endOffset, text });

/** What is special to HTML, Markdown, its tables and formulas, or a blog's templates. */
export const escaped = (text: string): string =>
  text
    .replace(/[ \t\r\n]+/g, " ")
    .replace(/[&<>"*_`[\]\\|${}~^]/g, (special) => `&#${special.charCodeAt(0)};`);

const lineBefore = (source: string, at: number): string =>
  source.slice(source.lastIndexOf("\n", at - 1) + 1, at);

export function applied(source: string, edits: Edit[]): string {
  let [result, done] = ["", 0];
  for (const { startOffset, endOffset, text } of edits.toSorted((a, b) => a.startOffset - b.startOffset)) {
    result += source.slice(done, startOffset) + text;
    done = endOffset;
  }
  return result + source.slice(done);
}

/** An `img`'s attributes. The address is not escaped further, since blogs rewrite it with patterns. */
export function imageAttributes(address: string, { alt, width, height }: Taken): string {
  const src = address.replace(/["<>|\s]/g, encodeURIComponent).replaceAll("&", "&amp;");
  return `src="${src}" alt="${escaped(alt)}" width="${width}" height="${height}" loading="lazy" style="display:block;margin:0 auto;max-width:100%;height:auto"`;
}

/** Puts a caption under its picture where a feed reader strips the styles that do so. */
const BREAK = '<br style="display:none">';

/** `caption` is markup, here and below. */
export function putPictureInside(source: string, tag: ClosedTag, image: string, caption?: string): Edit[] {
  // The element has no such slot, and so hides this caption once it shows its own.
  const words = caption
    ? `<span ${MARK} slot="baked" style="display:block;text-align:center;overflow-wrap:anywhere">${BREAK}${caption}</span>`
    : "";
  const text = `<img ${image} ${MARK}>${words}`;
  const { open, close, baked } = tag;
  if (baked.length > 0) return baked.map((span, index) => over(span, index === 0 ? text : ""));
  const inside = source.slice(open.endOffset, close.startOffset);
  const [firstLine, lineBreak] = /^[ \t]*(\r?\n)(?=.*\n)/s.exec(inside) ?? [];
  if (!firstLine) return [edit(close.startOffset, close.startOffset, text)];
  // After a blank line the end tag is a block of its own, and must stay alone on its line.
  const at = open.endOffset + firstLine.length;
  const margin = /^[ \t>]*/.exec(lineBefore(source, close.startOffset))?.[0];
  return [edit(at, at, `${margin}${text}${lineBreak}`)];
}

/** A bare `img` on a line would begin a block of HTML, so it is wrapped in what the tag was to Markdown. */
export function putPictureInstead(tag: ClosedTag, isBlock: boolean, image: string, caption?: string): Edit {
  const name = isBlock ? "div" : "span";
  const kept = ["id", "class"].map((each) =>
    tag.attributes[each] ? ` ${each}="${escaped(tag.attributes[each])}"` : "",
  );
  const words = caption ? `<span style="display:block">${BREAK}${caption}</span>` : "";
  const text = `<${name}${kept.join("")} style="display:block;text-align:center;overflow-wrap:anywhere"><img ${image}>${words}</${name}>`;
  return edit(tag.open.startOffset, tag.close.endOffset, text);
}

export const fill = ({ open, close }: ClosedTag, value: string): Edit =>
  edit(open.endOffset, close.startOffset, escaped(value));

export const remove = ({ open, close }: ClosedTag): Edit => edit(open.startOffset, close.endOffset, "");

/** Leaves a phrase's text. At the start of a line of Markdown, "3" and a full stop would begin a list. */
export function unwrap(source: string, { open, close }: ClosedTag, isMarkdown: boolean): Edit[] {
  const beginsLine = ({ startOffset }: Span): boolean =>
    /^[\s>*+\-\d.)]*$/.test(lineBefore(source, startOffset));
  const needsSpan = isMarkdown && (beginsLine(open) || beginsLine(close));
  return [over(open, needsSpan ? "<span>" : ""), over(close, needsSpan ? "</span>" : "")];
}
