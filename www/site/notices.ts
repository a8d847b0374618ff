import type { Language } from "../parts/language/language.js";
import { explain } from "../parts/language/problems.js";
import type { Problem } from "../wasm/problem.js";
import { byId } from "./dom.js";

let shown: Problem | undefined;
let spoken: Language;

/** Shows the site's own complaint above the scene, or with none takes it away. */
export function showAlert(problem: Problem | undefined): void {
  shown = problem;
  byId("bad-link").hidden = !problem;
  byId("problem").textContent = problem ? explain(problem, spoken) : "";
}

export function translateAlert(language: Language): void {
  spoken = language;
  showAlert(shown);
}
