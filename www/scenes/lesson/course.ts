// What the embed script has no room for. The algebra path names the general talk's steps where it shares them.
import type { Translated } from "../../parts/language/language.js";
import algebra from "./algebra.json" with { type: "json" };
import notes from "./notes.json" with { type: "json" };

export const ALGEBRA: readonly (string | object)[] = algebra;

/** By the id of a step on any path. */
export const NOTES: Partial<Record<string, Translated>> = notes;
