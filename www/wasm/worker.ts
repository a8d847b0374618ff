import { explain } from "../parts/language/language.js";
import { type Answer, answer, type Question } from "./questions.js";
import type { Group, GroupEngine } from "./runtime.js";

export interface GroupRequest extends Question {
  size: string;
}

export interface JobRequest {
  job: string;
  options: object;
}

/** Long work. It tells `report` how it is going, and `pause` lets a page breathe where there is no worker. */
export type JobRunner = (
  options: never,
  report: (news: never) => void,
  pause?: () => Promise<void>,
) => unknown;

export type WorkerReply = Answer<unknown> | { news: unknown };

/** Makes this worker answer questions and run jobs, with the module that the page compiled. */
export function serve(
  initSync: (source: { module: WebAssembly.Module }) => unknown,
  { Group, jobs }: Pick<GroupEngine, "Group" | "jobs">,
): void {
  let group: Group | undefined;
  self.onmessage = ({ data }: MessageEvent<(GroupRequest | JobRequest) & { module: WebAssembly.Module }>) => {
    initSync({ module: data.module });
    if ("job" in data) return run(jobs[data.job], data.options);
    group ??= new Group({ size: data.size });
    return postMessage(answer(group, data));
  };
  // The page takes an error as the sign to do the work itself.
  addEventListener("messageerror", () => {
    throw new Error("the module could not be passed to the worker");
  });
}

async function run(job: JobRunner | undefined, options: object): Promise<void> {
  try {
    postMessage({ value: await job?.(options as never, (news) => postMessage({ news })) });
  } catch (error) {
    postMessage({ error: explain(error) });
  }
}
