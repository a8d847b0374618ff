import { answer, type Question } from "./questions.js";
import type { Group, GroupEngine } from "./runtime.js";

export interface WorkerRequest extends Question {
  module: WebAssembly.Module;
  size: string;
}

/** Makes this worker answer questions about one board, with the module that the page compiled. */
export function serve(
  initSync: (source: { module: WebAssembly.Module }) => unknown,
  Group: GroupEngine["Group"],
): void {
  let group: Group | undefined;
  self.onmessage = ({ data }: MessageEvent<WorkerRequest>) => {
    if (!group) {
      initSync({ module: data.module });
      group = new Group({ size: data.size });
    }
    postMessage(answer(group, data));
  };
  // The page takes an error as the sign to do the work itself.
  addEventListener("messageerror", () => {
    throw new Error("the module could not be passed to the worker");
  });
}
