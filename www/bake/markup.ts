// Hides all of a file that will not reach the browser as HTML. Every character keeps its place.
import { parse, postprocess, preprocess } from "micromark";

type Range = [start: number, end: number];

export interface Markup {
  html: string;
  /** What the front matter declares. */
  language?: string;
  /** Where Markdown's blocks of HTML begin. */
  blocks: number[];
  /** Where one of our tags is written so that Markdown takes it for text. */
  broken: number[];
}

/** YAML or TOML. Hexo lets the first rule be left out. */
const FRONT_MATTER =
  /^(?:(---|\+\+\+)[ \t]*\r?\n(?:.*\r?\n)*?\1|[\w-]+:.*\r?\n(?:.+\r?\n)*?---)[ \t]*(?=\r?\n|$)/;
const LANGUAGE = /^lang(?:uage)?[ \t]*[:=][ \t]*["']?([\w-]+)/m;
/** Listings of Hexo, Jekyll and Hugo. Hexo also honours a fence inside a block of HTML. */
const LISTINGS = [
  /\{%-?\s*(codeblock|code|highlight|comment)\b.*?\{%-?\s*end\1\s*-?%\}/gs,
  /\{\{[<%]\s*highlight\b.*?\{\{[<%]\s*\/highlight\s*[>%]\}\}/gs,
];
const FENCE = /^[ \t>]*(`{3,}|~{3,})[^`\n]*\n.*?^[ \t>]*\1/gms;
/** Hexo hands what this holds to the browser untouched, so its tags are live however they are indented. */
const RAW = /\{%-?\s*raw\s*-?%\}.*?\{%-?\s*endraw\s*-?%\}/gs;

const covers = (ranges: Range[], at: number): boolean => ranges.some(([from, to]) => from <= at && at < to);

/** Line breaks stay. */
function filled(text: string, ranges: Range[], filler: string): string {
  const characters = text.split("");
  for (const [start, end] of ranges)
    for (let at = start; at < end; at++) if (text[at] !== "\n" && text[at] !== "\r") characters[at] = filler;
  return characters.join("");
}

/** The matches that do not begin inside one of `skipped`. */
function matches(text: string, pattern: RegExp, skipped: Range[]): Range[] {
  const found: Range[] = [];
  const search = new RegExp(pattern);
  for (let match = search.exec(text); match; match = search.exec(text)) {
    if (covers(skipped, match.index + match[0].search(/[^ \t>]/))) search.lastIndex = match.index + 1;
    else found.push([match.index, search.lastIndex]);
  }
  return found;
}

function tokensOf(markdown: string): (...types: string[]) => Range[] {
  const chunks = preprocess()(markdown, undefined, true);
  const events = postprocess(parse().document().write(chunks));
  return (...types) =>
    events
      .filter(([kind, { type }]) => kind === "enter" && types.includes(type))
      .map(([, { start, end }]) => [start.offset, end.offset]);
}

function ofMarkdown(source: string): Markup {
  const first = tokensOf(source);
  const code = first("codeFenced", "codeText", "codeIndented");
  const listings = [...LISTINGS, FENCE].flatMap((pattern) => matches(source, pattern, code));
  const text = filled(source, listings, ".");
  const tokens = listings.length > 0 ? tokensOf(text) : first;
  const raw = matches(text, RAW, tokens("codeFenced", "codeText", "codeIndented"));
  const indented = tokens("codeIndented").filter(([start]) => !covers(raw, start));
  const live = [...tokens("htmlFlow", "htmlText"), ...raw];
  const hidden = [
    ...tokens("codeFenced", "codeText", "characterEscape", "resource", "definition"),
    ...indented,
  ];
  const shown = filled(filled(text, hidden, "."), tokens("blockQuotePrefix"), " ");
  const broken: number[] = [];
  const html = shown.replace(/<(ten-steps(?:-cue|-value)?\s)?/gi, (whole, ours, at: number) => {
    if (covers(live, at)) return whole;
    if (ours) broken.push(at);
    return `.${whole.slice(1)}`;
  });
  const blocks = tokens("htmlFlow").map(([start]) => text.indexOf("<", start));
  return { html, blocks, broken };
}

export function markupOf(source: string, isMarkdown: boolean): Markup {
  const mark = source.startsWith("\uFEFF") ? 1 : 0;
  const matter = FRONT_MATTER.exec(source.slice(mark))?.[0] ?? "";
  const start = mark + matter.length;
  const text = "\n".repeat(start) + source.slice(start);
  const language = LANGUAGE.exec(matter)?.[1];
  if (isMarkdown) return { ...ofMarkdown(text), language };
  const listings = LISTINGS.flatMap((pattern) => matches(text, pattern, []));
  return { html: filled(text, listings, "."), language, blocks: [], broken: [] };
}
