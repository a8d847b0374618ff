/** A seeded stream of whole numbers below a limit. It has no closure over this file, so a page can be given it. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

const SCRAPS = [
  "-1",
  "1e99",
  "9999999999",
  '"',
  "[",
  "}",
  "null",
  "%",
  "&",
  "x",
  "<b>",
  "\ud800",
  "，",
  "__proto__",
  " ",
  "",
];

/** Text with a few cuts, repeats and insertions. */
export function damaged(text, below) {
  let result = text;
  for (let edits = 1 + below(2); edits > 0; edits--) {
    const [at, from] = [below(result.length + 1), below(text.length)];
    const added = below(2) ? SCRAPS[below(SCRAPS.length)] : text.slice(from, from + below(9));
    result = result.slice(0, at) + added + result.slice(at + below(4));
  }
  return result;
}
