import { clicksOf } from "../../../../parts/scene/board-attributes.js";
import { type Script, Tool } from "../../../../parts/workbench/tool.js";
import { engine, using } from "../../../../wasm/engine.js";

/** A map of every dial's order, and the order of the clicks so far, which can be played out. */
export class Orders extends Tool {
  override script(): Script | undefined {
    return this.bench.acyclic
      ? { kind: "inverse", add: (game) => game.repeatUntilHome(), replays: true }
      : undefined;
  }

  /** It repeats the fewest clicks that make this board, so that earlier rounds are not repeated with them. */
  repeat(): void {
    const { bench } = this;
    bench.demonstrate("inverse", (game) => {
      const fewest = using(new engine.core.Game({ size: bench.session.setup.size }), (scratch) => {
        scratch.play(clicksOf(bench.inverse.counts));
        return scratch.inverse().counts;
      });
      const rounds = Number(bench.inverse.order) - 1;
      game.play(clicksOf(fewest.map((row) => row.map((count) => count * rounds))));
    });
  }
}
