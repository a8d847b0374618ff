import type { Tour } from "../../wasm/engine.js";
import type { Answer } from "../../wasm/problem.js";
import { runOnce } from "../../wasm/runner.js";
import type { PileQuestion } from "../../wasm/tasks.js";

/** The facts of a graph's group and of a pile in it, which a worker finds when they are first wanted. */
export class Tours {
  private asked?: { question: PileQuestion; cancel?: () => void };
  private answered?: Answer<Tour> & { graph: string };

  constructor(private readonly onAnswer: () => void) {}

  /** `fresh` is false while they are still those of an earlier pile on the same graph. */
  of(question: PileQuestion): Answer<Tour> & { fresh: boolean } {
    const { graph, chips } = question;
    if (this.asked?.question.graph !== graph || this.asked.question.chips !== chips) {
      this.stop();
      const done = (answer: Answer<Tour>): void => {
        [this.asked, this.answered] = [{ question }, { ...answer, graph }];
        this.onAnswer();
      };
      this.asked = { question, cancel: runOnce("tour", question, { done }) };
    }
    return { ...(this.answered?.graph === graph && this.answered), fresh: !this.asked.cancel };
  }

  stop(): void {
    this.asked?.cancel?.();
    this.asked = undefined;
  }
}
