import { restoreSpaces } from "./spaces.js";
import { define } from "./tags.js";

function makePressable(cue: HTMLElement): void {
  restoreSpaces();
  if (!cue.hasAttribute("role")) cue.setAttribute("role", "button");
  if (!cue.hasAttribute("tabindex")) cue.tabIndex = 0;
}

export function definePhrases(): void {
  define("ten-steps-cue", [], { arrive: makePressable });
  define("ten-steps-value", ["for", "name"], { arrive: restoreSpaces });
}
