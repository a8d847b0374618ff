import type { Description } from "../../../parts/storage/description.js";
import type { Lab } from "../state.js";
import type { Tool } from "./tool.js";

/** A map of every dial's order, and the order of the clicks so far, which can be played out. */
export class Orders implements Tool {
  readonly home: number[];

  constructor(readonly lab: Lab) {
    this.home = lab.session.game.frame(0).directions;
  }

  describe(): Description {
    return {};
  }

  demonstrate(): void {
    const { lab } = this;
    if (lab.acyclic) lab.cue("inverse", (game) => game.repeatUntilHome());
    if (lab.run) lab.startRun("inverse", 0);
  }

  repeat(): void {
    this.lab.demonstrate("inverse", (game) => game.repeatUntilHome());
  }
}
