import { refuse } from "./strings.js";

/** The limit on a link, a file or a pasted text. */
export const LONGEST_TEXT = 2 ** 20;

export function checkLength(length: number): void {
  if (length > LONGEST_TEXT) throw refuse("OverOneMegabyte");
}
