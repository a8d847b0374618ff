import { grouped } from "../../parts/language/language.js";
import type { EuclidMove } from "../../wasm/engine.js";

const LONGEST_SHOWN = 40;

/** A number in groups of digits. One of hundreds of digits is its two ends, with a count of those between. */
export function abridged(number: string): string {
  if (number.length <= LONGEST_SHOWN) return number.length > 4 ? grouped(number) : number;
  return `${number.slice(0, 8)}…(${number.length - 14})…${number.slice(-6)}`;
}

export function sumOf({ larger, smaller, difference }: EuclidMove): string {
  return `${abridged(larger)} − ${abridged(smaller)} = ${abridged(difference)}`;
}
