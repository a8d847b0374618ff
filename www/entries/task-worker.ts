// Runs tasks in a worker, with the module that the page compiled.
import { problemOf } from "../wasm/problem.js";
import { runTask, type TaskReply, type TaskRequest } from "../wasm/tasks.js";

/** Each module puts its own glue before this script. */
declare const api: { initSync(source: { module: WebAssembly.Module }): unknown };

const send = (reply: TaskReply): void => postMessage(reply);

async function run({ task, input }: TaskRequest): Promise<void> {
  try {
    send({ value: await runTask(api, task, input, { report: (news) => send({ news }) }) });
  } catch (error) {
    send({ error: problemOf(error) });
  }
}

// The page takes an uncaught error as the sign to do the work itself.
self.onmessage = ({ data }: MessageEvent<TaskRequest>) => {
  api.initSync({ module: data.module });
  void run(data);
};
addEventListener("messageerror", () => {
  throw new Error("the module could not be passed to the worker");
});
