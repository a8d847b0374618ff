import type { Language } from "../language/language.js";

/** What a board needs of the element. */
export interface BoardHost {
  readonly language: Language;
  /** False where the arrow keys belong to the page: after a tap on an element that is only a guest. */
  readonly hasArrowKeys: boolean;
  /** Whether this drawing is a tick of the animation, in which only time has moved. */
  readonly inFrame: boolean;
  /** The names of the dials that are lit up, which is no part of any scene. */
  highlighted: readonly string[];
  /** While it is set, a tap on a dial goes to it and not to the scene. */
  marker?: (dial: string) => true;
}
