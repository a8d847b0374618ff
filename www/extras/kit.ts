import type { Description, Host, Scene } from "../element/scene.js";
import type { GameOptions } from "../engine/runtime.js";
import type { Play } from "../play/play.js";
import type { Referee } from "../play/referee.js";
import type { CopyBox } from "../ui/copy-box.js";

/** The modes whose code is in ten-steps-extras.js. */
export const EXHIBIT_MODES = ["levels", "daily", "chart", "sandpiles", "graph", "euclid"] as const;

export type ExhibitMode = (typeof EXHIBIT_MODES)[number];

export function isExhibit(mode: string): mode is ExhibitMode {
  return EXHIBIT_MODES.some((name) => name === mode);
}

/**
 * What the element's script lends to those modes. The extras have their own copy of Preact, whose
 * hooks do not work in the element's tree, so their views use none and borrow the parts that do.
 */
export interface Kit {
  play(options: GameOptions, clicks: string, referee: Referee): Play;
  CopyBox: typeof CopyBox;
}

export type CreateExhibit = (mode: ExhibitMode, attributes: Description, host: Host, kit: Kit) => Scene;
