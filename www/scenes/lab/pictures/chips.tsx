import type { VNode } from "preact";
import type { Appearance } from "../../../parts/board/appearance.js";
import { drawBadge } from "../../../parts/board/draw.js";
import { centreOf, type Grid, nameOf, towards } from "../../../parts/board/geometry.js";
import type { Pen } from "../../../parts/board/pen.js";
import { Button } from "../../../parts/controls/button.js";
import { Stat } from "../../../parts/controls/figures.js";
import { grouped } from "../../../parts/language/language.js";
import { clicksOf } from "../../../parts/scene/board-attributes.js";
import { type Description, described } from "../../../parts/storage/description.js";
import type { ChipsInFlight } from "../../../wasm/engine.js";
import { errorOf } from "../../../wasm/problem.js";
import { total } from "../panels/parts.js";
import type { Lab } from "../state.js";
import type { Tool } from "../tools/tool.js";
import { inRows, textOf } from "./parts.js";

const SECONDS_TO_FINISH = 8;
const SLOWEST_SECONDS = 0.45;
/** More moves than this are not shown one by one, and more notches or chips not drawn. */
const MOST_SHOWN = 300;
const MOST_NOTCHES = 24;
const MOST_CHIPS = 5;

/** All the clicks at once as chips, to be moved in any order. */
export class Chips implements Tool {
  state: ChipsInFlight;
  /** What is on screen while it catches up with `state`. */
  shown: ChipsInFlight;
  private wait = 0;

  constructor(
    readonly lab: Lab,
    { moved = "" }: Description,
  ) {
    this.shown = this.state = this.after(moved);
  }

  get board(): string {
    return this.state.board;
  }

  describe(): Description {
    return described({ moved: clicksOf(inRows(this.lab, this.state.turned)) });
  }

  /** With no chip anywhere, a tap drops one. */
  press(dial: number): null {
    const { lab, state } = this;
    if (state.waiting[dial]) this.become(this.afterMoving(state, dial));
    else if (total(state.turned) === 0) lab.click(dial);
    else lab.host.say(textOf(lab).noChip);
    return null;
  }

  clicked(): void {
    this.lab.session.player.skip();
    this.shown = this.state = this.after("");
  }

  moveAny(): void {
    this.press(anyChip(this.state));
  }

  moveAll(): void {
    const { state, lab } = this;
    const isWatched = !lab.host.reducedMotion && total(state.odometer) <= MOST_SHOWN;
    this.become(this.after(clicksOf(inRows(lab, state.odometer))), isWatched ? state : undefined);
  }

  dropAgain(): void {
    this.become(this.after(""));
  }

  advance(seconds: number): boolean {
    this.wait -= seconds * this.lab.host.speed;
    if (this.wait <= 0 && total(this.shown.turned) < total(this.state.turned)) {
      this.shown = this.afterMoving(this.shown, anyChip(this.shown));
      this.wait = Math.min(SLOWEST_SECONDS, SECONDS_TO_FINISH / total(this.state.odometer));
    }
    return total(this.shown.turned) < total(this.state.turned);
  }

  decorate(): Partial<Appearance> {
    const { shown, lab } = this;
    return {
      directions: [...shown.board.replaceAll("/", "")].map((letter) => "URDL".indexOf(letter)),
      ...{ trail: undefined, turning: undefined, fading: undefined, badges: undefined },
      over: (pen) => drawChips(pen, lab.session.setup, shown),
    };
  }

  private become(state: ChipsInFlight, shown = state): void {
    [this.state, this.shown] = [state, shown];
    this.lab.moved(
      textOf(this.lab).chipsLeft(total(state.waiting), total(state.turned), total(state.odometer)),
    );
  }

  private afterMoving({ turned }: ChipsInFlight, dial: number): ChipsInFlight {
    return this.after(`${clicksOf(inRows(this.lab, turned))} ${nameOf(this.lab.session.setup, dial)}`);
  }

  private after(moved: string): ChipsInFlight {
    const { answers, session } = this.lab;
    const { value, error } = answers.ask("chips", { counts: session.game.counts() }, moved);
    if (!value) throw errorOf(error ?? { code: "Unexpected", details: [] });
    return value;
  }
}

function anyChip({ waiting }: ChipsInFlight): number {
  const held = [...waiting.keys()].filter((dial) => waiting[dial]);
  return held[Math.floor(Math.random() * held.length)] ?? 0;
}

function drawChips(pen: Pen, grid: Grid, { waiting, turned, odometer }: ChipsInFlight): void {
  const { accent, line, hot, paper } = pen.palette;
  pen.context.lineCap = "butt";
  for (const [dial, notches] of odometer.entries()) {
    const centre = centreOf(grid, dial);
    const arc = (from: number, to: number, colour: string, gap = 0): void => {
      const angle = (notch: number): number => 2 * Math.PI * (notch / notches - 0.25);
      pen.begin(colour, 1).arc(...centre, 0.45, angle(from) + gap, angle(to) - gap);
      pen.stroke(0.065);
    };
    const [made = 0, chips = 0] = [turned[dial], waiting[dial]];
    if (notches > MOST_NOTCHES) {
      arc(0, notches, line);
      arc(0, made, accent);
    } else
      for (let notch = 0; notch < notches; notch++) arc(notch, notch + 1, notch < made ? accent : line, 0.07);
    for (let chip = 0; chip < (chips > MOST_CHIPS ? 0 : chips); chip++) {
      const at = towards(centre, 2.5 + chip * 0.5, 0.27);
      pen.disc(at, 0.115, paper);
      pen.disc(at, 0.095, hot);
    }
  }
  pen.context.lineCap = "round";
  for (const [dial, chips] of waiting.entries())
    if (chips > MOST_CHIPS) drawBadge(pen, centreOf(grid, dial), chips, hot);
}

export const chipsView = {
  panel(tool: Chips): VNode {
    const { lab, shown, state } = tool;
    const text = textOf(lab);
    const [made, all, left] = [total(shown.turned), total(shown.odometer), total(shown.waiting)];
    const isDone = total(state.waiting) === 0;
    return (
      <>
        <div class="stats">
          <Stat label={text.notches} good={all > 0 && left === 0}>
            {grouped(made)} / {grouped(all)}
          </Stat>
          <Stat label={text.chipsOnBoard}>{grouped(left)}</Stat>
        </div>
        {!lab.presenting && (
          <p class="say">{all === 0 ? text.dropSome : left === 0 ? text.allFull : text.chipsNote}</p>
        )}
        <div class="row">
          <Button action="any-chip" disabled={isDone} onPress={() => tool.moveAny()}>
            {text.anyChip}
          </Button>
          <Button
            action="all-chips"
            look="primary"
            starts
            disabled={all === 0}
            onPress={() => (isDone ? tool.dropAgain() : tool.moveAll())}
          >
            {isDone ? text.dropAgain : text.allChips}
          </Button>
        </div>
      </>
    );
  },
};
