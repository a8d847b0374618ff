import { loadPart, runningFor } from "./engine.js";
import { pending } from "./pending.js";
import { type Answer, answerOf, problemOf } from "./problem.js";
import type { Started } from "./start.js";
import type { InputOf, NewsOf, OutputOf, TaskName, TaskReply, TaskRequest } from "./tasks.js";
import { PARTS, runTask } from "./tasks.js";

interface Listener<News, Output> {
  news?(news: News): void;
  done(answer: Answer<Output>): void;
}

/** Those that a figure may wait for. A sandpile sees to its own picture. */
const PRINTED_TASKS: readonly TaskName[] = ["question", "advise", "tour", "stabilize"];

/** Runs tasks one at a time, in a worker of its own or else on the page. After `end` nothing more is heard. */
export class Runner {
  private ended = false;
  private worker?: Worker;
  private script?: string;
  private abandon?: () => void;
  private workerRefused = false;

  run<Name extends TaskName>(
    task: Name,
    input: InputOf<Name>,
    listener: Listener<NewsOf<Name>, OutputOf<Name>>,
  ): void {
    const hear = (news: unknown): unknown => this.ended || listener.news?.(news as NewsOf<Name>);
    let isAnswered = false;
    const settle = (answer: Answer<unknown>): void => {
      pending.delete(finish);
      if (this.ended || isAnswered) return;
      isAnswered = true;
      listener.done(answer as Answer<OutputOf<Name>>);
    };
    const finish = (): void => {
      const answer = runAtOnce(task, input);
      if (!answer) return;
      // Its late answer would be taken for the next task's.
      this.dropWorker();
      settle(answer);
    };
    if (PRINTED_TASKS.includes(task)) pending.add(finish);
    this.abandon = () => pending.delete(finish);
    void moduleFor(task)
      .then((started) =>
        isAnswered ? {} : this.answer(started, { task, input, module: started.compiled }, hear),
      )
      .catch((error) => ({ error: problemOf(error) }))
      .then(settle);
  }

  /** The worker's memory goes with it. */
  end(): void {
    this.ended = true;
    this.abandon?.();
    this.dropWorker();
  }

  private dropWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private async answer(
    { api, workerScript }: Started,
    request: TaskRequest,
    report: (news: unknown) => void,
  ): Promise<Answer<unknown>> {
    if (workerScript && !this.workerRefused && !this.ended) {
      try {
        if (workerScript !== this.script) this.dropWorker();
        this.script = workerScript;
        this.worker ??= workerOf(workerScript);
        return await ask(this.worker, request, report);
      } catch {
        this.dropWorker();
        this.workerRefused = true;
      }
    }
    const pause = async (): Promise<void> => {
      await new Promise((resolve) => setTimeout(resolve));
      if (this.ended) throw new Error("ended");
    };
    await pause();
    return { value: await runTask(api, request.task, request.input, { report, pause }) };
  }
}

/** Does a task on the page, if a module that can is running. */
export function runAtOnce<Name extends TaskName>(
  task: Name,
  input: InputOf<Name>,
): Answer<unknown> | undefined {
  const api = runningFor(...PARTS[task])?.api;
  return api && answerOf(() => runTask(api, task, input, { report() {} }));
}

async function moduleFor(task: TaskName): Promise<Started> {
  const [best, slower] = PARTS[task];
  return runningFor(best) ?? (slower ? loadPart(best).catch(() => loadPart(slower)) : loadPart(best));
}

/** Runs one task, and returns the function that cancels it. */
export function runOnce<Name extends TaskName>(
  task: Name,
  input: InputOf<Name>,
  { news, done }: Listener<NewsOf<Name>, OutputOf<Name>>,
): () => void {
  const runner = new Runner();
  runner.run(task, input, {
    news,
    done(answer) {
      runner.end();
      done(answer);
    },
  });
  return () => runner.end();
}

/** One for each module. None is revoked, since WebKit may read it well after its worker is made. */
const addresses = new Map<string, string>();

/** It is made from a Blob, so it has the page's origin wherever the script came from. */
function workerOf(script: string): Worker {
  const address =
    addresses.get(script) ?? URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  addresses.set(script, address);
  return new Worker(address);
}

/** Rejects if the worker itself fails. The engine's refusals come back as answers. */
function ask(worker: Worker, request: TaskRequest, hear: (news: unknown) => void): Promise<Answer<unknown>> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<TaskReply>) =>
      "news" in data ? hear(data.news) : resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    worker.postMessage(request);
  });
}
