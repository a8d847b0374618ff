import type { Appearance } from "../../../../parts/board/appearance.js";
import { inRows } from "../../../../parts/workbench/clicks.js";
import { Replay } from "../../../../parts/workbench/tool.js";
import type { Score } from "../../../../wasm/engine.js";
import type { Answer } from "../../../../wasm/problem.js";
import { TAG, tagsOf } from "./figures.js";

/** Below this many pixels a cell has no room for its worth. */
const LEGIBLE_CELL = 30;

/** The score formula for the clicks on screen. */
export class Worth extends Replay {
  private last?: Score;

  get answer(): Answer<Score> {
    const { answers, session } = this.bench;
    return answers.ask("score", { counts: inRows(this.bench, session.player.frame.made) });
  }

  /** On a large board it stays as it was until the answer comes. */
  get score(): Score | undefined {
    this.last = this.answer.value ?? this.last;
    return this.last;
  }

  override decorate(): Partial<Appearance> {
    const { setup, player } = this.bench.session;
    const { score } = this;
    return {
      badges: player.frame.made,
      over(pen) {
        if (!score || pen.cell < LEGIBLE_CELL) return;
        for (const { at, from, to, text } of tagsOf(setup, score)) {
          pen.line(from, to, pen.palette.ink, TAG.height);
          pen.text(at, text, TAG.type, pen.palette.paper);
        }
      },
    };
  }
}
