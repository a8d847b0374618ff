import { useEffect, useMemo, useState } from "preact/hooks";
import type { SittingOptions } from "../parts/picture/sitting.js";
import { type Answer, problemOf } from "../wasm/problem.js";

export type Watch = Pick<SittingOptions, "signal" | "onProgress">;

interface Standing<T> extends Answer<T> {
  /** The share that is done, once that is known. */
  progress?: number;
  isCancelled?: boolean;
}

export interface Work<T> extends Standing<T> {
  cancel(): void;
  retry(): void;
}

/** Work that is begun afresh, and the last aborted, whenever what it is `of` changes. No stale answer is given. */
export function useWork<T>(of: unknown, work: (watch: Watch) => Promise<T> | undefined): Work<T> {
  const [attempt, setAttempt] = useState(0);
  const run = useMemo(() => new AbortController(), [JSON.stringify(of), attempt]);
  const [heard, setHeard] = useState<Standing<T> & { run: AbortController }>();
  const hear = (standing: Standing<T>): void => {
    if (!run.signal.aborted) setHeard({ ...standing, run });
  };
  useEffect(() => {
    work({ signal: run.signal, onProgress: (progress) => hear({ progress }) })?.then(
      (value) => hear({ value }),
      (error) => hear({ error: problemOf(error) }),
    );
    return () => run.abort();
  }, [run]);
  return {
    ...(heard?.run === run && heard),
    cancel() {
      hear({ isCancelled: true });
      run.abort();
    },
    retry: () => setAttempt(attempt + 1),
  };
}
