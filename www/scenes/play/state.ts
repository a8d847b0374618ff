import type { VNode } from "preact";
import { dialAt } from "../../parts/board/geometry.js";
import type { Picture } from "../../parts/board/picture.js";
import { type Change, Session } from "../../parts/playback/session.js";
import type { Description, Host } from "../../parts/scene/host.js";
import type { Scene } from "../../parts/scene/scene.js";
import type { Advice, Chain, Game, Hint, Place, Rank } from "../../wasm/runtime.js";
import { Coach } from "./coach.js";
import { noteFor } from "./note.js";
import type { Referee } from "./referee.js";
import { playView } from "./view.js";

const CELEBRATION_SECONDS = 2.2;
/** The row of used clicks holds the latest of them, up to this many. */
const LISTED_CLICKS = 30;

export interface UsedClick {
  index: number;
  place: Place;
}

/** The puzzle: a limited number of clicks to reach a target. */
export class Play implements Scene {
  readonly session: Session;
  used: UsedClick[] = [];
  rank?: Rank;
  readonly coach: Coach;
  hint?: Hint;
  /** Where the hint came from a search. */
  advice?: Advice;
  /** How many grades of hint have been given for this position. */
  hintsGiven = 0;
  /** Whether the clicks on the board are the solution that was asked for. */
  showingSolution = false;
  /** False if no play wins, and that solution is only the best. */
  solutionWins = true;
  /** The dial of the used click under the pointer. */
  pointedAt?: number;
  /** Whether a dial was tapped with no click left to make. */
  outOfClicks = false;
  private counts: number[] = [];
  private solution?: string;
  private celebration?: number;
  private wasWon: boolean;

  constructor(
    game: Game,
    readonly host: Host,
    readonly referee?: Referee,
  ) {
    this.session = new Session(game, host, (change) => this.refresh(change));
    this.coach = new Coach(this.session, () => host.redraw());
    this.refresh();
    this.wasWon = this.won;
  }

  /** Whether the score on screen has reached the target. */
  get won(): boolean {
    if (this.referee) return this.referee.won(this);
    return this.session.player.frame.degrees >= (this.session.setup.target ?? Number.POSITIVE_INFINITY);
  }

  press(dial: number): Chain | null {
    const chain = this.session.click(dial);
    this.outOfClicks = !chain;
    if (!chain) this.sayNote();
    return chain;
  }

  /** Gives the next grade: whether a win is open, then one dial, then a whole solution. */
  askForHint(): void {
    if (this.hint && this.hintsGiven === 2) {
      this.solutionWins = this.advice?.reachesTarget ?? true;
      this.solution = this.hint.solution.map(String).sort().join(" ");
      this.session.replace(this.hint.solution, this.session.totals.clicks - this.hint.takeBack.length);
      return;
    }
    this.session.player.skip();
    if (this.hint) this.hintsGiven += 1;
    else if (!this.won && this.coach.progress === undefined) this.findHint(1);
    this.sayNote();
  }

  stopSearch(): void {
    this.coach.dropHint();
    this.host.redraw();
  }

  /** Plays the same clicks again with the longest chain that they can make. */
  replay(): void {
    this.session.replace(this.session.game.dramaticOrder(), 0);
  }

  /** Takes back the clicks that the hint marked, and keeps showing its dial. */
  followHint(): void {
    const { hint, hintsGiven } = this;
    this.session.replace(
      this.session.game.state().clicks.filter((_, index) => !hint?.takeBack.includes(index)),
    );
    this.findHint(hintsGiven);
    this.sayNote();
  }

  restart(): void {
    this.session.restart();
  }

  autoplay(): void {
    this.session.player.follow(0);
  }

  pointAt(place?: Place): void {
    this.pointedAt = place && dialAt(this.session.setup, place);
    this.host.redraw();
  }

  advance(seconds: number): boolean {
    const moving = this.session.player.advance(seconds);
    if (this.celebration !== undefined) this.celebration += seconds / CELEBRATION_SECONDS;
    const won = this.won && this.session.player.caughtUp;
    if (won && !this.wasWon) {
      this.host.sound.fanfare();
      if (!this.host.reducedMotion) this.celebration = 0;
    }
    this.wasWon = won;
    if (!won || (this.celebration ?? 0) >= 1) this.celebration = undefined;
    return moving || this.celebration !== undefined;
  }

  picture(): Picture {
    const { setup, player } = this.session;
    const suggested = this.hintsGiven === 2 && this.hint?.dial ? dialAt(setup, this.hint.dial) : undefined;
    return {
      ...this.session.picture(),
      badges: this.showingSolution ? player.frame.made : this.counts,
      ringed: [suggested, this.pointedAt].filter((dial) => dial !== undefined),
      celebration: this.celebration,
    };
  }

  view(): VNode {
    return playView(this);
  }

  describe(): Description {
    return this.session.describe();
  }

  rest(): void {
    this.coach.stop();
  }

  dispose(): void {
    this.rest();
    this.session.game.free();
  }

  private findHint(grade: number): void {
    const { game, setup } = this.session;
    this.hint = this.referee?.hint?.(this) ?? (setup.classic ? game.hint() : undefined);
    if (this.hint) this.hintsGiven = grade;
    else
      this.coach.askForHint(({ value, error }) => {
        if (error) return this.host.notify(error);
        [this.advice, this.hint, this.hintsGiven] = [value, value?.hint, grade];
        this.sayNote();
      });
  }

  private refresh(change?: Change): string | undefined {
    const { game, setup, totals } = this.session;
    const all = game.state().clicks;
    const runs = all.slice(-LISTED_CLICKS);
    const places = runs.flatMap(([row, column, times = 1]) =>
      Array<Place>(Math.min(times, LISTED_CLICKS)).fill([row, column]),
    );
    this.used = places
      .slice(-LISTED_CLICKS)
      .map((place, at, all) => ({ place, index: totals.clicks - all.length + at }));
    this.counts = game.counts().flat();
    this.rank = setup.classic && totals.stepsLeft === 0 ? game.rank() : undefined;
    this.hint = this.advice = this.pointedAt = undefined;
    this.coach.dropHint();
    if (change && totals.stepsLeft === 0 && !this.rank && !this.referee) this.coach.askForBest();
    this.hintsGiven = 0;
    this.outOfClicks = false;
    // The same clicks made by hand, after a restart, are the player's own.
    if (change === "restart") this.solution = undefined;
    this.showingSolution = this.solution !== undefined && all.map(String).sort().join(" ") === this.solution;
    if (change) this.referee?.judge(this);
    return change && (totals.status !== "playing" || this.referee)
      ? noteFor(this, true).join(" ")
      : undefined;
  }

  private sayNote(): void {
    this.host.say(noteFor(this, true).join(" "));
  }
}
