import type { Description } from "../element/scene.js";
import type { Language } from "../text/language.js";

/** What an element hands to the builder. */
export interface ShareRequest {
  scene: Description;
  /** The size, start and clicks of the game in the scene. */
  board: Description;
  /** The controls that each mode usually shows. */
  usualControls: Record<string, readonly string[]>;
  language: Language;
  theme: string;
  /** A Ten Steps site, if the element knows of one. */
  site?: string;
  /** Where ten-steps.js lies. */
  script: string;
}
