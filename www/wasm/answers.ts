import { explain, Refusal } from "../parts/language/language.js";
import { type Answer, answer, type Method, type Question } from "./questions.js";
import { type Group, type GroupEngine, runtime, type TypedTable } from "./runtime.js";
import { Thread } from "./thread.js";

/** On boards up to this many dials every question takes a few milliseconds. */
const QUICK_DIALS = 49;
const REMEMBERED = 24;

let engine: GroupEngine | undefined;

/** Once this has resolved, small boards are answered at once. */
export async function loadGroups(): Promise<GroupEngine> {
  engine ??= await runtime.loadGroups();
  return engine;
}

/**
 * Questions about one board's group. A view asks each time that it is drawn, and is drawn again
 * when an answer arrives. Large boards go to a worker, or take one task each where it is refused.
 */
export class Answers {
  /** Whether the visitor has stopped the work. */
  cancelled = false;
  private readonly known = new Map<string, Answer<unknown>>();
  /** Only the latest question of each kind is worth answering. */
  private readonly waiting = new Map<Method, Question>();
  private asking?: Question;
  private group?: Group;
  private worker?: Thread;
  private workerRefused = false;

  constructor(
    private readonly size: string,
    private readonly dials: number,
    private readonly onAnswer: () => void,
  ) {}

  get busy(): boolean {
    return this.asking !== undefined;
  }

  ask<M extends Method>(method: M, ...inputs: Parameters<Group[M]>): Answer<ReturnType<Group[M]>> {
    const question = { method, inputs };
    const key = JSON.stringify(question);
    if (!this.known.has(key) && !this.cancelled) {
      if (engine && (this.dials <= QUICK_DIALS || method === "readTable"))
        this.remember(question, this.answerHere(engine, question));
      else if (key !== JSON.stringify(this.asking)) this.enqueue(question);
    }
    return (this.known.get(key) ?? {}) as Answer<ReturnType<Group[M]>>;
  }

  /** Ends the work under way. It starts again when next asked for, unless `cancelled` is set. */
  stop(): void {
    this.worker?.end();
    this.group?.free();
    this.worker = this.group = this.asking = undefined;
    this.waiting.clear();
  }

  private enqueue(question: Question): void {
    this.waiting.set(question.method, question);
    if (!this.asking) void this.work();
  }

  private async work(): Promise<void> {
    for (const [method, question] of this.waiting) {
      this.waiting.delete(method);
      this.asking = question;
      const found = await this.answerLater(question).catch((error) => ({ error: explain(error) }));
      if (this.asking !== question) return;
      this.remember(question, found);
    }
    this.asking = undefined;
    this.onAnswer();
  }

  private async answerLater(question: Question): Promise<Answer<unknown>> {
    const loaded = await loadGroups();
    if (this.asking === question && this.dials > QUICK_DIALS && !this.workerRefused) {
      try {
        this.worker ??= new Thread(loaded);
        return await this.worker.ask({ ...question, size: this.size });
      } catch {
        this.worker?.end();
        this.workerRefused = true;
      }
    }
    await new Promise((resolve) => setTimeout(resolve));
    return this.asking === question ? this.answerHere(loaded, question) : {};
  }

  private answerHere({ Group }: GroupEngine, question: Question): Answer<unknown> {
    this.group ??= new Group({ size: this.size });
    return answer(this.group, question);
  }

  private remember(question: Question, found: Answer<unknown>): void {
    const [oldest = ""] = this.known.keys();
    if (this.known.size >= REMEMBERED) this.known.delete(oldest);
    this.known.set(JSON.stringify(question), found);
  }
}

/** A table of counts, at `size` if it can be read so. Needs `loadGroups` to have finished. */
export function readTable(table: string, size?: string): TypedTable {
  if (!engine) throw new Refusal("the table reader has not loaded", "表格解析器尚未加载");
  const group = new engine.Group({ size });
  try {
    return group.readTable(table);
  } finally {
    group.free();
  }
}
