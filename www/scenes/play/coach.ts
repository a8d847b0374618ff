import type { Session } from "../../parts/playback/session.js";
import type { Host } from "../../parts/scene/host.js";
import { type Advice, type AdviceOptions, type Engine, type Hint, loadPart } from "../../wasm/engine.js";
import type { Answer } from "../../wasm/problem.js";
import { runOnce } from "../../wasm/runner.js";

/** Finds a game's hints, and the best score that it has. Any game but the classic one needs the solver. */
export class Coach {
  hint?: Hint;
  /** Where the hint came from a search. */
  advice?: Advice;
  /** How many grades of hint have been given for this position. */
  grade = 0;
  /** The share done, while a hint is being searched for. */
  progress?: number;
  best?: Advice;
  private cancelHint?: () => void;
  private cancelBest?: () => void;

  constructor(
    private readonly session: Session,
    private readonly host: Host,
    private readonly onHint: () => void,
  ) {}

  findHint(grade: number, known?: Hint): void {
    const { game, setup } = this.session;
    this.hint = known ?? (setup.classic ? game.hint() : undefined);
    if (this.hint) {
      this.grade = grade;
      return;
    }
    this.progress = 0;
    this.cancelHint = this.search({ clicks: game.clicksText() }, ({ value, error }) => {
      this.progress = undefined;
      if (error) return this.host.notify(error);
      [this.advice, this.hint, this.grade] = [value, value?.hint, grade];
      this.onHint();
    });
  }

  findBest(): void {
    this.cancelBest ??= this.search({ best: true }, ({ value }) => {
      this.best = value;
      this.host.redraw();
    });
  }

  dropHint(): void {
    this.cancelHint?.();
    this.cancelHint = this.progress = this.hint = this.advice = undefined;
    this.grade = 0;
  }

  stop(): void {
    this.dropHint();
    if (this.best) return;
    this.cancelBest?.();
    this.cancelBest = undefined;
  }

  private search(aim: AdviceOptions, done: (answer: Answer<Advice>) => void): () => void {
    const { start, steps, target } = this.session.setup;
    const news = (share: number): void => {
      if (aim.best) return;
      this.progress = Math.max(this.progress ?? 0, share);
      this.host.redraw();
    };
    // A page that has the embed script without its extras gets a slower search.
    const solver = loadPart("solver").catch(() => loadPart("group"));
    return runOnce<Pick<Engine["solver"], "advise">, "advise">(
      solver,
      "advise",
      { start, steps, target, ...aim },
      { news, done },
    );
  }
}
