// A caption for readers with no script to set its formulas. Feeds and WeChat drop MathML, but keep `sub` and `sup`.
import { runsOf } from "../parts/formula/runs.js";
import { splitAtFormulas } from "../parts/formula/split.js";
import { escaped } from "./edits.js";

function formula(tex: string): string {
  const runs = runsOf(tex) ?? [{ text: `$${tex}$` }];
  const marked = runs.map(({ text, script }) =>
    script ? `<${script}>${escaped(text)}</${script}>` : escaped(text),
  );
  return marked.join("").replace(/<\/(su[bp])><\1>/g, "");
}

export const captionMarkup = (caption: string): string =>
  splitAtFormulas(caption)
    .map((piece, index) => (index % 2 ? formula(piece) : escaped(piece.replaceAll("\\$", "$"))))
    .join("");
