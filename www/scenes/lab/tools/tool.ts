import type { Appearance } from "../../../parts/board/appearance.js";
import type { Description } from "../../../parts/storage/description.js";
import type { Chain } from "../../../wasm/engine.js";
import type { Lab } from "../state.js";

export type ToolClass<State extends Tool = Tool> = new (lab: Lab, choices: Description) => State;

/** One thing to do in the lab. It is made from the lab and a description, and throws if an attribute is wrong. */
export interface Tool {
  /** All that has been chosen in it. */
  describe(): Description;
  /** Cues the clicks that it demonstrates. */
  demonstrate?(): void;
  /** Whether it does that in the lab too, as soon as it is chosen. */
  readonly playsAtOnce?: boolean;
  /** Where it fills the board with clicks of its own: the visitor's, which come back when it is disposed of. */
  readonly hiddenClicks?: string;
  /** Where the dials point, if that is not as the game has them. */
  readonly board?: string;
  /** Takes over taps on the board. */
  press?(dial: number): Chain | null;
  /** Hears of a click on the board. */
  clicked?(): void;
  /** Moves time on, and says whether anything is still moving. */
  advance?(seconds: number): boolean;
  decorate?(): Partial<Appearance>;
  dispose?(): void;
}
