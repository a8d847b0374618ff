import type { Language } from "../parts/language/language.js";
import { explain } from "../parts/language/problems.js";
import type { Problem } from "../wasm/problem.js";
import { byId } from "./dom.js";

let shown: Problem | undefined;
let spoken: Language;

/** Shows the site's own complaint above the scene, or with none takes it away. `anyway` is an address to offer. */
export function showAlert(problem: Problem | undefined, anyway?: string): void {
  shown = problem;
  byId("bad-link").hidden = !problem;
  Object.assign(byId("anyway"), { hidden: !anyway, href: anyway ?? "" });
  translateAlert(spoken);
}

export function translateAlert(language: Language): void {
  spoken = language;
  byId("problem").textContent = shown ? explain(shown, spoken) : "";
}
