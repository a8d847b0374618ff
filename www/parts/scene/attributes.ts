import { engine } from "../../wasm/engine.js";
import { inField } from "../language/problems.js";
import { refuse } from "./strings.js";

/** A table's first cell may be blank, so the space before it counts. */
const TABLES = ["counts", "graph"];

/** Enough of a value to recognise it in a message. */
export function excerpt(value = ""): string {
  return value.slice(0, 40);
}

export function refuseAttribute(field: string, error: Error): never {
  throw Object.assign(error, { field });
}

/** An attribute as its author meant it, or undefined if it is blank. */
export function readAttribute(name: string, written: string | null): string | undefined {
  const value = written?.trim();
  if (!written || !value) return undefined;
  // Editors curl quotation marks, and HTML then takes them for part of a value that ends at a space.
  const [, inside, closed] = /^[“”‘’″]([^“”‘’″]*)(.?)$/.exec(value) ?? [];
  if (inside === undefined) return TABLES.includes(name) ? written : value;
  return closed ? inside || undefined : refuseAttribute(name, refuse("CurlyQuotes"));
}

/** A word in any case and width. */
export function plainWord(word: string): string {
  return word.normalize("NFKC").trim().toLowerCase();
}

/** One of a few words, in any case. The first is the default. */
export function readChoice<T extends string>(
  name: string,
  value: string | undefined,
  choices: readonly T[],
): T {
  const choice = value === undefined ? choices[0] : choices.find((word) => word === plainWord(value));
  return choice ?? refuseAttribute(name, refuse("NotOneOf", excerpt(value), choices));
}

/** Any number of those words. */
export function readChoices<T extends string>(name: string, value: string, choices: readonly T[]): T[] {
  const words = value.normalize("NFKC").split(/[\s,;、]+/);
  return words.filter(Boolean).map((word) => readChoice(name, word, choices));
}

/** Present is on, as in HTML, but frameworks write "false" and mean it. */
export function readFlag(name: string, value: string | undefined): boolean {
  return value !== undefined && readChoice(name, value || "true", ["true", "false", name]) !== "false";
}

export function readCount(name: string, value: string, most: number, least = 0): number {
  return inField(name, () => engine.text.readNumber(value, least, most));
}

/** Groups of decimals that we wrote, shaped as the one in `example`: commas within a group, spaces between. */
export function readGroups(name: string, value: string, example: string): number[][] {
  return value
    .normalize("NFKC")
    .split(/\s+/)
    .filter(Boolean)
    .map((group) => {
      const numbers = group.split(",");
      const isSound = numbers.every((number) => /^\d{1,9}(\.\d+)?$/.test(number));
      if (isSound && numbers.length === example.split(",").length) return numbers.map(Number);
      return refuseAttribute(name, refuse("BadNumbers", excerpt(group), example));
    });
}
