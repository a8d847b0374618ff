// One word of letters and digits that can be found again in any text: a marker, a version, a length,
// the contents and a checksum. Every version keeps this frame, so a newer code is told from a damaged one.

/** Crockford's base 32, which has no case, no punctuation and no two characters that look alike. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const MISTAKEN: Record<string, string> = { O: "0", I: "1", L: "1", İ: "1", "×": "X" };
const CHECK_DIGITS = 6;
const CRC_30 = 0x2030b9c7;
const ALL_BITS = 2 ** 30 - 1;
/** A digit of the length holds four bits, and says with this one that another follows. */
const MORE = 16;
const LONGEST = 2 ** 15;
/** A character of a frame, or else markup that a form has put between two. */
const NEXT = /<\/?[a-z]{1,6} ?\/?>|&#?\w{2,6};|([\da-z×İı])/gi;

export interface Frame {
  version: number;
  contents: number[];
  /** As it was written, before any app had it. */
  text: string;
  /** Where it ends in the text that it was read from. */
  end: number;
}

export const inBase32 = (digits: readonly number[]): string =>
  digits.map((digit) => ALPHABET[digit]).join("");

function checksumOf(marker: string, digits: readonly number[]): number[] {
  let sum = ALL_BITS;
  for (const digit of [...[...marker].map((letter) => ALPHABET.indexOf(letter)), ...digits]) {
    sum ^= digit << 25;
    for (let bit = 0; bit < 5; bit++) sum = ((sum << 1) ^ (sum >>> 29 ? CRC_30 : 0)) & ALL_BITS;
  }
  return Array.from({ length: CHECK_DIGITS }, (_, place) => (sum >>> (25 - 5 * place)) & 31);
}

export function writeFrame(marker: string, version: number, contents: readonly number[]): string {
  const length = [...contents.length.toString(16)].map(
    (digit, place, all) => Number.parseInt(digit, 16) + (place < all.length - 1 ? MORE : 0),
  );
  const digits = [version, ...length, ...contents];
  return marker + inBase32([...digits, ...checksumOf(marker, digits)]);
}

/** The frame whose marker ends at `from`, unless it is damaged. Spaces and punctuation in it are passed over. */
export function readFrame(marker: string, text: string, from: number): Frame | undefined {
  const digits: number[] = [];
  NEXT.lastIndex = from;
  const take = (count: number): boolean => {
    for (const wanted = digits.length + count; digits.length < wanted; ) {
      const found = NEXT.exec(text);
      if (!found) return false;
      const letter = found[1]?.toUpperCase();
      if (letter) digits.push(ALPHABET.indexOf(MISTAKEN[letter] ?? letter));
      if (digits.at(-1) === -1) return false;
    }
    return true;
  };
  if (!take(1)) return undefined;
  let length = 0;
  do {
    if (!take(1)) return undefined;
    length = length * MORE + ((digits.at(-1) ?? 0) % MORE);
  } while ((digits.at(-1) ?? 0) >= MORE && length < LONGEST);
  if (length >= LONGEST || !take(length + CHECK_DIGITS)) return undefined;
  const checked = digits.slice(0, -CHECK_DIGITS);
  if (inBase32(checksumOf(marker, checked)) !== inBase32(digits.slice(-CHECK_DIGITS))) return undefined;
  const contents = checked.slice(checked.length - length);
  return { version: digits[0] ?? 0, contents, text: marker + inBase32(digits), end: NEXT.lastIndex };
}
