import type { Session } from "../../parts/playback/session.js";
import { Job } from "../../wasm/job.js";
import type { Answer } from "../../wasm/questions.js";
import { type Advice, runtime } from "../../wasm/runtime.js";

/** Runs the solver for a game that has no table: for a hint, or for the best score that there is. */
export class Coach {
  /** The share done, while a hint is being searched for. */
  progress?: number;
  best?: Advice;
  private hinting?: Job<number, Advice>;
  private scoring?: Job<number, Advice>;

  constructor(
    private readonly session: Session,
    private readonly redraw: () => void,
  ) {}

  askForHint(done: (answer: Answer<Advice>) => void): void {
    this.progress = 0;
    this.hinting = this.search(
      { clicks: this.session.game.clicksText() },
      (share) => {
        this.progress = Math.max(this.progress ?? 0, share);
        this.redraw();
      },
      (answer) => {
        this.progress = undefined;
        done(answer);
      },
    );
  }

  askForBest(): void {
    this.scoring ??= this.search(
      { best: true },
      () => {},
      ({ value }) => {
        this.best = value;
        this.redraw();
      },
    );
  }

  dropHint(): void {
    this.hinting?.cancel();
    this.hinting = this.progress = undefined;
  }

  stop(): void {
    this.dropHint();
    if (this.best) return;
    this.scoring?.cancel();
    this.scoring = undefined;
  }

  private search(
    more: object,
    news: (share: number) => void,
    done: (answer: Answer<Advice>) => void,
  ): Job<number, Advice> {
    const { start, steps, target } = this.session.setup;
    return new Job(
      runtime.loadSolver(),
      { job: "advise", options: { start, steps, target, ...more } },
      { news, done },
    );
  }
}
