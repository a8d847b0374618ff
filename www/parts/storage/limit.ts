import { refuse } from "./strings.js";

/** The limit on what a person gives: a file, a pasted text, or all that is typed into one piece of work. */
export const LONGEST_TEXT = 2 ** 20;
/** What the page reads back of its own writing. Escapes and indentation make that longer than what it holds. */
export const LONGEST_WRITTEN = 8 * LONGEST_TEXT;
/** Chromium opens no longer address. */
export const LONGEST_LINK = 2 ** 21;

export function checkLength(length: number, longest = LONGEST_TEXT): void {
  if (length > longest) throw refuse("OverOneMegabyte");
}
