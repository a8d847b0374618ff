import { explain } from "../parts/language/language.js";
import type { Answer } from "./questions.js";
import type { GroupEngine } from "./runtime.js";
import { Thread } from "./thread.js";
import type { JobRequest } from "./worker.js";

interface Listener<News, Result> {
  news(news: News): void;
  done(answer: Answer<Result>): void;
}

/** One piece of long work, in a worker of its own or else on the page. After `cancel` nothing more is heard. */
export class Job<News, Result> {
  private cancelled = false;
  private thread?: Thread;

  constructor(
    engine: Promise<GroupEngine>,
    private readonly request: JobRequest,
    private readonly listener: Listener<News, Result>,
  ) {
    void engine
      .then((loaded) => this.run(loaded))
      .catch((error) => ({ error: explain(error) }))
      .then((answer) => this.cancelled || listener.done(answer as Answer<Result>));
  }

  cancel(): void {
    this.cancelled = true;
    this.thread?.end();
  }

  private async run(engine: GroupEngine): Promise<Answer<unknown>> {
    const hear = (news: unknown): unknown => this.cancelled || this.listener.news(news as News);
    const pause = async (): Promise<void> => {
      await new Promise((resolve) => setTimeout(resolve));
      if (this.cancelled) throw new Error("cancelled");
    };
    if (this.cancelled) return {};
    try {
      this.thread = new Thread(engine);
      return await this.thread.ask(this.request, hear);
    } catch {
      await pause();
      return { value: await engine.jobs[this.request.job]?.(this.request.options as never, hear, pause) };
    } finally {
      // Its memory goes with it.
      this.thread?.end();
    }
  }
}
