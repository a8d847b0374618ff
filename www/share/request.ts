import type { Opener } from "../parts/controls/dialog.js";
import type { Depiction } from "../parts/scene/kind.js";
import type { Description } from "../parts/storage/description.js";
import { kindOf } from "../scenes/loader.js";

/** What an element has to share. */
export interface ShareRequest extends Opener {
  scene: Description;
  /** The same, or the scene inside it where it wraps one. */
  shown: Description;
  /** The same two of another element, unless it shows nothing. */
  inspect(element: Element): Pick<ShareRequest, "scene" | "shown"> | undefined;
  /** A Ten Steps site, if the element knows of one. */
  site?: string;
}

export function depictionOf({ shown }: ShareRequest): Depiction | undefined {
  return kindOf(shown.mode).pictures?.(shown);
}
