import type { Reading } from "../generated/full.js";

export type { Reading };

/** Why something could not be done. It becomes words only when it is shown, in the language of that moment. */
export interface Problem {
  code: string;
  details: readonly unknown[];
  /** The attribute or option that held the text, and the line in it. */
  field?: string;
  line?: number;
  /** The ways to read a text that has several, the likeliest first. */
  readings?: readonly Reading[];
  /** By language, where only the module that raised it has the words. */
  words?: Record<string, string>;
}

export function isProblem(value: unknown): value is Problem {
  const { code, details } = Object(value);
  return typeof code === "string" && Array.isArray(details);
}

/** Anything thrown, as plain data that can leave a worker. */
export function problemOf(error: unknown): Problem {
  // A module's `import()` fails in each browser's own words.
  if (error instanceof TypeError && /import.* module/i.test(error.message))
    return { code: "NotFetched", details: ["module"] };
  if (!isProblem(error))
    return { code: "Unexpected", details: [error instanceof Error ? error.message : String(error)] };
  const { code, details, field, line, readings, words } = error;
  return { code, details, field, line, readings, words };
}

export function errorOf(problem: Problem): Error & Problem {
  return Object.assign(new Error(problem.code), problem);
}

/** Empty while it is being worked out. */
export interface Answer<T> {
  value?: T;
  error?: Problem;
}

export function answerOf<T>(work: () => T): Answer<T> {
  try {
    return { value: work() };
  } catch (error) {
    return { error: problemOf(error) };
  }
}
