import { type Answer, problemOf } from "./problem.js";
import { runTask, type TaskName } from "./tasks.js";

export interface TaskRequest {
  task: TaskName;
  input: unknown;
  module: WebAssembly.Module;
}

export type TaskReply = Answer<unknown> | { news: unknown };

/** Makes this worker run tasks, with the module that the page compiled. */
export function serve<Api extends { initSync(source: { module: WebAssembly.Module }): unknown }>(
  api: Api,
): void {
  const send = (reply: TaskReply): void => postMessage(reply);
  const run = async ({ task, input }: TaskRequest): Promise<void> => {
    try {
      send({ value: await runTask(api, task, input, { report: (news) => send({ news }) }) });
    } catch (error) {
      send({ error: problemOf(error) });
    }
  };
  // The page takes an uncaught error as the sign to do the work itself.
  self.onmessage = ({ data }: MessageEvent<TaskRequest>) => {
    api.initSync({ module: data.module });
    void run(data);
  };
  addEventListener("messageerror", () => {
    throw new Error("the module could not be passed to the worker");
  });
}
