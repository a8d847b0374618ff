import type { Answer } from "./questions.js";
import type { GroupEngine } from "./runtime.js";
import type { GroupRequest, JobRequest, WorkerReply } from "./worker.js";

/** The page's end of a worker. It is made from a Blob, so it has the page's origin wherever the script came from. */
export class Thread {
  private readonly worker: Worker;

  constructor(private readonly engine: GroupEngine) {
    const address = URL.createObjectURL(new Blob([engine.workerScript], { type: "text/javascript" }));
    try {
      this.worker = new Worker(address);
    } finally {
      URL.revokeObjectURL(address);
    }
  }

  /** Rejects if the worker itself fails. The engine's refusals come back as answers. */
  ask(request: GroupRequest | JobRequest, hear?: (news: unknown) => void): Promise<Answer<unknown>> {
    const { worker } = this;
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<WorkerReply>) =>
        "news" in data ? hear?.(data.news) : resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(event);
      };
      worker.postMessage({ ...request, module: this.engine.module });
    });
  }

  end(): void {
    this.worker.terminate();
  }
}
