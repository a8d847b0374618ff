import type { Appearance } from "../../../../parts/board/appearance.js";
import { nameOf } from "../../../../parts/board/geometry.js";
import { clicksOf } from "../../../../parts/scene/board-attributes.js";
import type { Declared, Values } from "../../../../parts/storage/description.js";
import { inRows, total } from "../../../../parts/workbench/clicks.js";
import { Tool, type Workbench } from "../../../../parts/workbench/tool.js";
import type { ChipsInFlight } from "../../../../wasm/engine.js";
import { errorOf } from "../../../../wasm/problem.js";
import type reference from "./reference.json";
import { drawChips } from "./rings.js";
import { textOf } from "./strings.js";

type Attributes = Declared<typeof reference>;

const SECONDS_TO_FINISH = 8;
const SLOWEST_SECONDS = 0.45;
/** More moves than this are not shown one by one. */
export const MOST_SHOWN = 300;

/** All the clicks at once as chips, to be moved in any order. */
export class Chips extends Tool {
  state: ChipsInFlight;
  /** What is on screen while it catches up with `state`. */
  shown: ChipsInFlight;
  private wait = 0;

  constructor(bench: Workbench, { moved = "" }: Attributes) {
    super(bench);
    this.shown = this.state = this.after(moved);
  }

  override get board(): string {
    return this.state.board;
  }

  override describe(): Values<Attributes> {
    return { moved: clicksOf(inRows(this.bench, this.state.turned)) };
  }

  /** With no chip anywhere, a tap drops one. */
  override press(dial: number): null {
    const { bench, state } = this;
    if (state.waiting[dial]) this.become(this.afterMoving(state, dial));
    else if (total(state.turned) === 0) bench.click(dial);
    else bench.host.say(textOf(bench).noChip);
    return null;
  }

  moveAny(): void {
    this.press(anyChip(this.state));
  }

  moveAll(): void {
    const { state, bench } = this;
    const isWatched = !bench.host.reducedMotion && total(state.odometer) <= MOST_SHOWN;
    this.become(this.after(clicksOf(inRows(bench, state.odometer))), isWatched ? state : undefined);
  }

  dropAgain(): void {
    this.become(this.after(""));
  }

  override advance(seconds: number): boolean {
    this.wait -= seconds * this.bench.host.speed;
    if (this.wait <= 0 && total(this.shown.turned) < total(this.state.turned)) {
      this.shown = this.afterMoving(this.shown, anyChip(this.shown));
      this.wait = Math.min(SLOWEST_SECONDS, SECONDS_TO_FINISH / total(this.state.odometer));
    }
    return total(this.shown.turned) < total(this.state.turned);
  }

  override decorate(): Partial<Appearance> {
    const { shown, bench } = this;
    return {
      directions: [...shown.board.replaceAll("/", "")].map((letter) => "URDL".indexOf(letter)),
      ...{ trail: undefined, turning: undefined, fading: undefined, badges: undefined },
      over: (pen) => drawChips(pen, bench.session.setup, shown),
    };
  }

  private become(state: ChipsInFlight, shown = state): void {
    [this.state, this.shown] = [state, shown];
    this.bench.moved(
      textOf(this.bench).chipsLeft(total(state.waiting), total(state.turned), total(state.odometer)),
    );
  }

  afterMoving({ turned }: ChipsInFlight, dial: number): ChipsInFlight {
    return this.after(`${clicksOf(inRows(this.bench, turned))} ${nameOf(this.bench.session.setup, dial)}`);
  }

  after(moved: string): ChipsInFlight {
    const { answers, session } = this.bench;
    const { value, error } = answers.ask("chips", { counts: session.game.counts() }, moved);
    if (!value) throw errorOf(error ?? { code: "Unexpected", details: [] });
    return value;
  }
}

function anyChip({ waiting }: ChipsInFlight): number {
  const held = [...waiting.keys()].filter((dial) => waiting[dial]);
  return held[Math.floor(Math.random() * held.length)] ?? 0;
}
