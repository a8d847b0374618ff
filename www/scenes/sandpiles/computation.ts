import { engine, type Sandpile } from "../../wasm/engine.js";
import { type Answer, answerOf, type Problem } from "../../wasm/problem.js";
import { runOnce } from "../../wasm/runner.js";

export type Kind = "identity" | "pile";

/** The identity of a side, or the pile of some grains, as far as it has been worked out. */
export class Computation {
  pile?: Sandpile;
  /** An exact smaller picture, until the pile is there. */
  preview?: Sandpile;
  /** The share done. Undefined once it has ended or been stopped. */
  progress?: number = 0;
  private cancel?: () => void;

  constructor(
    readonly kind: Kind,
    readonly size: number,
    private readonly hear: { news(): void; end(error?: Problem): void },
  ) {}

  /** Sets a worker going, if there is anything left for one to do. */
  start(): void {
    if (this.cancel || this.progress === undefined) return;
    const options = this.kind === "pile" ? { grains: this.size } : { side: this.size };
    this.cancel = runOnce("sandpile", options, {
      news: ({ progress, preview }) => {
        [this.progress, this.preview] = [progress, preview ?? this.preview];
        this.hear.news();
      },
      done: (answer) => this.end(answer),
    });
  }

  /** Lets the worker go until the next `start`. */
  rest(): void {
    this.cancel?.();
    this.cancel = undefined;
  }

  stop(): void {
    this.rest();
    this.progress = undefined;
  }

  finishAtOnce(): void {
    if (this.progress === undefined) return;
    this.rest();
    this.end(answerOf(() => engine.piles[this.kind === "pile" ? "centrePile" : "identityPile"](this.size)));
  }

  private end({ value, error }: Answer<Sandpile>): void {
    this.cancel = this.progress = undefined;
    if (value) [this.pile, this.preview] = [value, undefined];
    this.hear.end(error);
  }
}
