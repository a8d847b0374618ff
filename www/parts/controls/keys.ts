/** Another script's letter or digit, or a key that an input method has taken. */
const NOT_LATIN = /^(Process|Unidentified)$|(?!\p{sc=Latin}|\d)[\p{L}\p{M}\p{Nd}]/u;
const MARKS: Record<string, string> = { Period: ".", "。": ".", Minus: "-", Equal: "=" };

/**
 * A key as shortcuts name it, with letters in lower case. A Latin layout such as AZERTY goes by what the
 * key types, and any other by where the key lies.
 */
export function keyOf({ key, code }: KeyboardEvent): string {
  const name = NOT_LATIN.test(key) ? code.replace(/^(Key|Digit)/, "") : key.normalize("NFKC");
  return MARKS[name] ?? (name[1] ? name : name.toLowerCase());
}
