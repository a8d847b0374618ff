import { clicksOf } from "../../../parts/scene/board-attributes.js";
import type { Description } from "../../../parts/storage/description.js";
import { engine, using } from "../../../wasm/engine.js";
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

  /** It repeats the fewest clicks that make this board, so that earlier rounds are not repeated with them. */
  repeat(): void {
    const { lab } = this;
    lab.demonstrate("inverse", (game) => {
      const fewest = using(new engine.core.Game({ size: lab.session.setup.size }), (scratch) => {
        scratch.play(clicksOf(lab.inverse.counts));
        return scratch.inverse().counts;
      });
      const rounds = Number(lab.inverse.order) - 1;
      game.play(clicksOf(fewest.map((row) => row.map((count) => count * rounds))));
    });
  }
}
