import type { Session } from "../../parts/playback/session.js";
import type { Host } from "../../parts/scene/host.js";
import { type Advice, type AdviceOptions, engine, type Hint, type Place, using } from "../../wasm/engine.js";
import { type Answer, problemOf } from "../../wasm/problem.js";

/** Why a hint's dial is a good one, in degrees. */
export interface Reason {
  /** The click to move there, if some must go. */
  moved?: number;
  /** What the click, or the move, adds at once. */
  gain: number;
  /** The score of the finished play, and how much of it would be lost without this click. */
  total: number;
  worth: number;
}

/** Finds a game's hints, and the best score that it has. Any game but the classic one needs the solver. */
export class Coach {
  hint?: Hint;
  reason?: Reason;
  /** Where the hint came from a search. */
  advice?: Advice;
  /** How many grades of hint have been given for this position. */
  grade = 0;
  /** Whether the hint was given some moves ago, so that its count of ways is out of date. */
  isFollowed = false;
  /** The share done, while a hint is being searched for. */
  progress?: number;
  best?: Advice;
  /** The clicks of the hint's solution that were still to make when it was given. */
  private left = 0;
  private cancelHint?: () => void;
  private cancelBest?: () => void;

  constructor(
    private readonly session: Session,
    private readonly host: Host,
    private readonly onHint: () => void,
  ) {}

  /** The click that the hint moves to its dial. Where no score is at stake, it is the first that must go. */
  get moved(): number | undefined {
    return this.session.setup.target === null ? this.hint?.takeBack[0] : this.reason?.moved;
  }

  findHint(grade: number, known?: Hint): void {
    const { game, setup } = this.session;
    const hint = known ?? (setup.classic ? game.hint() : undefined);
    if (hint) {
      this.give(hint, grade);
      return;
    }
    this.progress = 0;
    this.cancelHint = this.search({ clicks: game.clicksText() }, ({ value, error }) => {
      this.progress = undefined;
      if (!value) return error && this.host.notify(error);
      this.advice = value;
      this.give(value.hint, grade);
      this.onHint();
    });
  }

  /** After a move: keeps what is left of a hint that the move followed, and drops any other. */
  follow(): void {
    const { hint, grade, advice, left } = this;
    this.dropHint();
    if (!hint || this.session.totals.clicks > hint.solution.length + hint.takeBack.length) return;
    const next = this.session.game.wayTo(hint.solution);
    const [fewerMarked, fewerLeft] = [hint.takeBack.length - next.takeBack.length, left - this.leftIn(next)];
    const isDone = next.winnable && fewerLeft > 0;
    if (Math.min(fewerMarked, fewerLeft) < 0 || isDone) return;
    [this.advice, this.isFollowed] = [advice, true];
    // Once its dial is clicked only the marks stay, or a whole solution would be given away.
    if (fewerLeft > 0) this.give(next, 1);
    else this.give({ ...next, dial: hint.dial }, grade);
  }

  findBest(): void {
    this.cancelBest ??= this.search({ best: true }, ({ value }) => {
      this.best = value;
      this.host.redraw();
    });
  }

  dropHint(): void {
    this.cancelHint?.();
    this.cancelHint = this.progress = this.hint = this.advice = this.reason = undefined;
    [this.grade, this.isFollowed] = [0, false];
  }

  stop(): void {
    this.dropHint();
    if (this.best) return;
    this.cancelBest?.();
    this.cancelBest = undefined;
  }

  private leftIn({ solution, takeBack }: Hint): number {
    return solution.length - this.session.totals.clicks + takeBack.length;
  }

  private give(hint: Hint, grade: number): void {
    [this.hint, this.grade, this.left] = [hint, grade, this.leftIn(hint)];
    this.reason = hint.dial ? this.reasonFor(hint, hint.dial) : undefined;
  }

  private reasonFor({ solution, takeBack }: Hint, dial: Place): Reason {
    const { game, setup } = this.session;
    const choices = takeBack.length > 0 ? takeBack : [undefined];
    const best = choices
      .map((moved) => ({ moved, gain: game.outlook(...dial, moved).gain }))
      .reduce((one, other) => (other.gain > one.gain ? other : one));
    const at = solution.findLastIndex((place) => String(place) === String(dial));
    return using(new engine.game.Game({ start: setup.start }), (finished) => {
      finished.play(solution.filter((_, index) => index !== at));
      const { degrees, gain } = finished.outlook(...dial);
      return { ...best, total: degrees, worth: gain };
    });
  }

  private search(aim: AdviceOptions, done: (answer: Answer<Advice>) => void): () => void {
    const { game, setup } = this.session;
    const { start, steps, target } = setup;
    const news = (share: number): void => {
      if (aim.best) return;
      this.progress = Math.max(this.progress ?? 0, share);
      this.host.redraw();
    };
    const running = import("../../wasm/runner.js").then(({ runOnce }) =>
      runOnce("advise", { start, steps, target, cells: game.rules().cells, ...aim }, { news, done }),
    );
    running.catch((error) => done({ error: problemOf(error) }));
    return () =>
      void running.then(
        (cancel) => cancel(),
        () => {},
      );
  }
}
