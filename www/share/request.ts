import type { Language } from "../parts/language/language.js";
import type { Description } from "../parts/scene/host.js";

/** What an element hands to the builder. */
export interface ShareRequest {
  scene: Description;
  /** The same, or in a lesson the scene of its step. */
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
