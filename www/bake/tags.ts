// Finds our tags in a post, as a browser would, with their places in the file.
import { parse, type DefaultTreeAdapterTypes as Tree } from "parse5";
import { type Language, pickLanguage } from "../parts/language/language.js";
import type { Markup } from "./markup.js";

export interface Span {
  startOffset: number;
  endOffset: number;
}

export interface Tag {
  name: string;
  attributes: Record<string, string>;
  language: Language;
  open: Span;
  close?: Span;
  /** What an earlier bake put inside it. */
  baked: Span[];
  hasOwnFallback: boolean;
}

/** The attribute by which we know what we put in. */
export const MARK = "data-baked";

const NAMES = ["ten-steps", "ten-steps-cue", "ten-steps-value"];
const OUR_SCRIPT = /(^|[/'"\s])ten-steps(\.js|\/load\.js)\b/;
const NOT_PROSE = ["pre", "code", "script", "style"];
/** Ends a tag that the file leaves open, which the parser would drop without a word. */
const LAST_RESORT = `\n"'>"'>`;

const attributesOf = ({ attrs }: Tree.Element): Record<string, string> =>
  Object.fromEntries(attrs.map(({ name, value }) => [name, value]));

function isFallback(node: Tree.ChildNode): boolean {
  if ("value" in node) return node.value.trim() !== "";
  return "attrs" in node && !node.attrs.some(({ name }) => name === MARK || name === "slot");
}

/** Chinese if it has more characters than words, and is not Japanese. */
function languageOfProse(prose: string): Language {
  const count = (pattern: RegExp): number => prose.match(pattern)?.length ?? 0;
  const han = count(/\p{sc=Han}/gu);
  return han > count(/[a-z]+/gi) && han > 4 * count(/\p{sc=Hiragana}/gu) ? "zh" : "en";
}

/** In the order of the file, with our script tags. */
export function tagsIn(markup: Markup, usual?: Language): Tag[] {
  const found: (Omit<Tag, "language"> & { declared?: string })[] = [];
  let prose = "";
  const visit = (node: Tree.ChildNode, inherited?: string): void => {
    if ("value" in node) prose += `${node.value} `;
    if (!("tagName" in node)) return;
    const { tagName: name, childNodes, sourceCodeLocation: place } = node;
    const attributes = attributesOf(node);
    const declared = attributes.lang || inherited;
    const isOurs = name === "script" ? OUR_SCRIPT.test(attributes.src ?? "") : NAMES.includes(name);
    if (isOurs && place?.startTag) {
      const baked = childNodes.flatMap((child) =>
        "attrs" in child && MARK in attributesOf(child) ? (child.sourceCodeLocation ?? []) : [],
      );
      const [open, close, hasOwnFallback] = [place.startTag, place.endTag, childNodes.some(isFallback)];
      found.push({ name, attributes, declared, open, close, baked, hasOwnFallback });
      if (close && name !== "ten-steps-cue") return;
    }
    if (!NOT_PROSE.includes(name)) for (const child of childNodes) visit(child, declared);
  };
  for (const node of parse(markup.html + LAST_RESORT, { sourceCodeLocationInfo: true }).childNodes)
    visit(node, markup.language);
  const undeclared = usual ?? languageOfProse(prose);
  return found
    .map(({ declared, ...tag }) => ({ ...tag, language: declared ? pickLanguage([declared]) : undeclared }))
    .sort((one, other) => one.open.startOffset - other.open.startOffset);
}
