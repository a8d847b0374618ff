import type { Advice, AdviceOptions } from "../runtime.js";
import type { JobRunner } from "../worker.js";

const LIMIT_IN_WORKER = 8000;
/** A search cannot pause, so on the page it may only be short. */
const LIMIT_ON_PAGE = 400;
const REPORT_EVERY = 100;

/** The search for a hint. Its news is the share of its time or its work that is done. */
export function adviceJob(advise: (options: AdviceOptions) => Advice): JobRunner {
  return (options: AdviceOptions, report, pause) => {
    const timeLimit = pause ? LIMIT_ON_PAGE : LIMIT_IN_WORKER;
    const began = performance.now();
    let reported = 0;
    const onProgress = (done: number): void => {
      const spent = performance.now() - began;
      if (pause || spent < reported + REPORT_EVERY) return;
      reported = spent;
      report(Math.max(done, spent / timeLimit) as never);
    };
    return advise({ ...options, timeLimit, onProgress });
  };
}
