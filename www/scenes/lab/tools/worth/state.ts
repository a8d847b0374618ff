import type { Appearance } from "../../../../parts/board/appearance.js";
import { centreOf } from "../../../../parts/board/geometry.js";
import { decimal, valueOfFraction } from "../../../../parts/language/language.js";
import { inRows } from "../../../../parts/workbench/clicks.js";
import { Replay } from "../../../../parts/workbench/tool.js";
import type { Score } from "../../../../wasm/engine.js";

/** Below this many pixels a cell has no room for its worth. */
const LEGIBLE_CELL = 30;

/** The score formula for the clicks on screen. */
export class Worth extends Replay {
  private last?: Score;

  get score(): Score | undefined {
    const { answers, session } = this.bench;
    this.last =
      answers.ask("score", { counts: inRows(this.bench, session.player.frame.made) }).value ?? this.last;
    return this.last;
  }

  override decorate(): Partial<Appearance> {
    const { setup, player } = this.bench.session;
    const { score } = this;
    const worths = Array.isArray(score?.worth) ? score.worth.flat().map(valueOfFraction) : [];
    return {
      badges: player.frame.made,
      over(pen) {
        if (pen.cell < LEGIBLE_CELL) return;
        for (const [dial, worth] of worths.entries()) {
          const [x, y] = centreOf(setup, dial);
          pen.line([x - 0.14, y + 0.38], [x + 0.14, y + 0.38], pen.palette.ink, 0.27);
          pen.text([x, y + 0.38], decimal(worth), 0.22, pen.palette.paper);
        }
      },
    };
  }
}
