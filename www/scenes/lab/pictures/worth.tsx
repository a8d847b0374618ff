import type { VNode } from "preact";
import type { Appearance } from "../../../parts/board/appearance.js";
import { centreOf } from "../../../parts/board/geometry.js";
import { Button } from "../../../parts/controls/button.js";
import { Stat } from "../../../parts/controls/figures.js";
import { decimal, grouped, valueOfFraction } from "../../../parts/language/language.js";
import type { Score } from "../../../wasm/engine.js";
import { Replay } from "../tools/replay.js";
import { inRows, textOf } from "./parts.js";

const PLAYS = { centre: "2,2x10", spiral: "0,0 0,4 1,3 2,2x2 3,2 3,3 4,1 4,4 1,1" };
/** Below this many pixels a cell has no room for its worth. */
const LEGIBLE_CELL = 30;

/** The score formula for the clicks on screen. */
export class Worth extends Replay {
  private last?: Score;

  get score(): Score | undefined {
    const { answers, session } = this.lab;
    this.last =
      answers.ask("score", { counts: inRows(this.lab, session.player.frame.made) }).value ?? this.last;
    return this.last;
  }

  decorate(): Partial<Appearance> {
    const { setup, player } = this.lab.session;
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

  play(clicks: string): void {
    this.lab.replace({ show: "worth", clicks, from: "0" });
    this.lab.autoplay();
  }
}

export const worthView = {
  panel(tool: Worth): VNode | null {
    const { lab, score } = tool;
    const text = textOf(lab);
    if (!score) return null;
    const bonus = valueOfFraction(score.end.sum) - valueOfFraction(score.start.sum);
    return (
      <>
        <div class="stats sum">
          <Stat label={text.worthOfClicks}>{decimal(valueOfFraction(score.clicks.sum))}</Stat>
          <Stat label={text.bonus}>
            {bonus < 0 ? "−" : "+"} {decimal(Math.abs(bonus))}
          </Stat>
          <Stat label={text.turns} good>
            = {grouped(score.turns)}
          </Stat>
        </div>
        {lab.session.setup.size === "5x5" && (
          <div class="row">
            {(["centre", "spiral"] as const).map((name) => (
              <Button key={name} action={`play-${name}`} onPress={() => tool.play(PLAYS[name])}>
                {text.plays[name]}
              </Button>
            ))}
          </div>
        )}
        {!lab.presenting && <p class="say">{text.worthNote}</p>}
      </>
    );
  },
};
