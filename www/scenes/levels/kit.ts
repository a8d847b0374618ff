import type { CopyBox } from "../../parts/controls/copy-box.js";
import type { GameOptions } from "../../wasm/runtime.js";
import type { Referee } from "../play/referee.js";
import type { Play } from "../play/state.js";

/**
 * What the element's script lends to the levels. The extras have their own copy of Preact, whose
 * hooks do not work in the element's tree, so their views use none and borrow the parts that do.
 */
export interface Kit {
  play(options: GameOptions, clicks: string, referee: Referee): Play;
  CopyBox: typeof CopyBox;
}
