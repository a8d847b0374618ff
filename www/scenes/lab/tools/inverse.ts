import type { Appearance } from "../../../parts/board/appearance.js";
import { readCount } from "../../../parts/scene/attributes.js";
import { clicksOf } from "../../../parts/scene/board-attributes.js";
import { type Description, described } from "../../../parts/storage/description.js";
import type { Lab } from "../state.js";
import type { Tool } from "./tool.js";

/** A try at getting back by hand. */
interface Attempt {
  /** The clicks made, and the fewest needed, when it began. */
  since: number;
  fewest: number;
  /** The distance before the last click. */
  before?: number;
}

/** A few clicks at random for each dial. */
export function randomClicks({ rows, columns }: { rows: number; columns: number }): string {
  const counts = Array.from({ length: rows }, () =>
    Array.from({ length: columns }, () => Math.floor(Math.random() * 4)),
  );
  return clicksOf(counts);
}

/** The inverse: shown and played, or as the `challenge` hidden and tried by hand. */
export class WayBack implements Tool {
  readonly home: number[];
  attempt?: Attempt;

  constructor(
    readonly lab: Lab,
    { since }: Description,
  ) {
    const { game, totals } = lab.session;
    this.home = game.frame(0).directions;
    if (lab.toolName === "challenge" && lab.acyclic)
      this.tryFrom(since === undefined ? totals.clicks : readCount("since", since, totals.clicks));
  }

  describe(): Description {
    const since = this.attempt?.since;
    return described({ since: since !== this.lab.session.totals.clicks && since });
  }

  demonstrate(): void {
    const { lab } = this;
    if (lab.acyclic && !this.attempt) lab.cue("inverse", (game) => game.play(clicksOf(lab.inverse.counts)));
  }

  play(): void {
    this.lab.demonstrate("inverse", (game) => game.play(clicksOf(this.lab.inverse.counts)));
  }

  hide(): void {
    this.lab.chooseAfresh(() => this.tryFrom(this.lab.session.totals.clicks));
  }

  reveal(): void {
    this.attempt = undefined;
    this.lab.toolName = "inverse";
    this.lab.chose();
  }

  scramble(): void {
    const { lab } = this;
    lab.remember();
    lab.session.cutTo((game) => game.play(randomClicks(lab.session.setup)));
    lab.played(() => this.tryFrom(lab.session.totals.clicks));
  }

  clicked(): void {
    if (!this.attempt) return;
    this.tryFrom(this.attempt.since);
    // A click after getting home sets a new puzzle.
    if (this.attempt.before === 0) this.tryFrom(this.lab.session.totals.clicks);
  }

  decorate(): Partial<Appearance> {
    const { lab } = this;
    const isOnShow = !this.attempt && !lab.run && lab.acyclic;
    return { ghost: this.home, ...(isOnShow && { badges: lab.inverse.counts.flat() }) };
  }

  private tryFrom(since: number): void {
    const { session } = this.lab;
    const distanceAfter = (clicks: number): number => session.after(clicks, (game) => game.inverse().total);
    const { clicks } = session.totals;
    const fewest =
      this.attempt?.since === since && clicks > since ? this.attempt.fewest : distanceAfter(since);
    this.attempt = { since, fewest, before: clicks > since ? distanceAfter(clicks - 1) : undefined };
    this.lab.toolName = "challenge";
  }
}
