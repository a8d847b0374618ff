/** From a dollar sign to the next. `\$` is no such sign, and one before a digit starts a price. */
const BETWEEN_DOLLARS = /(?<!\\)\$\$?([^$]{0,501}[^$\\])\$\$?(?!\d)/g;

/** With a space just inside a dollar sign, only what is neither prose nor a price is a formula. */
function isSpacedFormula(before: string, inside: string, after: string): boolean {
  const isPrice =
    (/^\s*\d/.test(inside) && /^\s*\d/.test(after) && !inside.includes("\\")) ||
    (/\d\s*$/.test(before) && /\d\s*$/.test(inside) && !inside.includes("\\")) ||
    /^\d[\d.,]*[^\w\\^]*\s$/.test(inside);
  const opensAnother = /\s$/.test(inside) && /^[a-z\\]/i.test(after);
  const isProse = /[a-z]{2}|\p{sc=Han}/iu.test(inside) && !/[\\^_=+<>]|\w\(/.test(inside);
  return /[\p{L}\d\\]/u.test(inside) && !isPrice && !opensAnother && !isProse;
}

/** Words and TeX by turns, starting and ending with words. */
export function splitAtFormulas(text: string): string[] {
  const pieces: string[] = [];
  const search = new RegExp(BETWEEN_DOLLARS);
  let end = 0;
  for (let found = search.exec(text); found; found = search.exec(text)) {
    const [before, inside = ""] = [text.slice(end, found.index), found[1]];
    const after = text.slice(search.lastIndex);
    if (inside === inside.trim() || isSpacedFormula(before.slice(-4), inside, after)) {
      pieces.push(before, inside.trim());
      end = search.lastIndex;
    } else search.lastIndex = found.index + 1;
  }
  return [...pieces, text.slice(end)];
}

export const hasFormula = (text: string): boolean => splitAtFormulas(text).length > 1;
