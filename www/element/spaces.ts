/** A letter or digit of a script that puts spaces between words. */
const LETTER = String.raw`[\d\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}]`;
/** Matches the two sides of a seam, joined by a line break, where a sentence would have had a space. */
const NEEDS_SPACE = new RegExp(
  String.raw`(${LETTER}[)”°%]?[,;:!?]?|\p{L}\.|\d\.(?!\n\d))\n(?!(e?s|st|nd|rd|th|ed|ing|x\d*)(?!${LETTER}))[(“]?${LETTER}`,
  "u",
);
/** As in 2,2 and 5x5, whose parts may be values. */
const ONE_TERM = /\d[,:x]\n\d/;
const PHRASES = "ten-steps-cue, ten-steps-value";

const added = new WeakSet<Node>();
let isDue = false;

const textOf = (node: Node | null): string =>
  node instanceof Text ||
  (node instanceof Element && node.matches(`:not(br, script, style, sub, sup, ten-steps)`))
    ? (node.textContent ?? "")
    : "";

/**
 * html-minifier takes unknown tags for blocks, and removes every space around them. So where no phrase
 * of a page has a space beside it, they are put back. Elsewhere a word that touches one is meant to.
 */
function restore(): void {
  isDue = false;
  const phrases = [...document.querySelectorAll(PHRASES)];
  const isSpace = (node: Node | null, edge: RegExp): boolean =>
    node instanceof Text && !added.has(node) && edge.test(node.data);
  if (phrases.some((it) => isSpace(it.previousSibling, /[ \n]$/) || isSpace(it.nextSibling, /^[ \n]/)))
    return;
  for (const phrase of phrases)
    for (const side of ["before", "after"] as const) {
      const [left, right] =
        side === "before" ? [phrase.previousSibling, phrase] : [phrase, phrase.nextSibling];
      const seam = `${textOf(left).slice(-3)}\n${textOf(right).slice(0, 4)}`;
      if (!NEEDS_SPACE.test(seam) || ONE_TERM.test(seam)) continue;
      const space = new Text(" ");
      added.add(space);
      phrase[side](space);
    }
}

/** For each cue or value that comes onto the page. They are all seen to together, once it is parsed. */
export function restoreSpaces(): void {
  if (isDue) return;
  isDue = true;
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", restore);
  else queueMicrotask(restore);
}
