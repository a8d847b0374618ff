import type { Opener } from "../parts/controls/dialog.js";
import type { Description } from "../parts/storage/description.js";

/** What an element has to share. */
export interface ShareRequest extends Opener {
  readonly theme: "light" | "dark";
  scene: Description;
  /** The same, or the scene inside it where it wraps one. */
  shown: Description;
  /** The same two of another element, unless it shows nothing. */
  inspect(element: Element): Pick<ShareRequest, "scene" | "shown"> | undefined;
  /** Whether it is one of the gallery's, which are pictured as they end. */
  isReady?: boolean;
  /** A Ten Steps site, if the element knows of one. */
  site?: string;
}
