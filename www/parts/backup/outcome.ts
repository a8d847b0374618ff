import type { Problem } from "../../wasm/problem.js";

/** What a restore did. */
export interface Outcome {
  /** How many results were added or improved. */
  results: number;
  /** How many games, lessons and other records gained something. */
  works: number;
  /** How many of those were here too, so that one version is behind Undo. */
  joined: number;
  /** Why each thing that was left out was. */
  leftOut: Problem[];
  /** Whether storage refused some of it, which then lasts until the page closes. */
  unsaved: boolean;
}
