import type { Group } from "../generated/core.js";
import { type Engine, engine, loadPart } from "./engine.js";
import { type Answer, answerOf } from "./problem.js";
import { Runner } from "./runner.js";
import { type Method, type Question, TASKS } from "./tasks.js";

/** On boards up to this many dials every question takes a few milliseconds. */
const QUICK_DIALS = 49;
const REMEMBERED = 24;

/**
 * Questions about one board's group. A view asks each time that it is drawn, and is drawn again
 * when an answer arrives. Small boards are answered at once, and large ones by a runner.
 */
export class Answers {
  /** Whether the visitor has stopped the work. */
  cancelled = false;
  private readonly known = new Map<string, Answer<unknown>>();
  /** Only the latest question of each kind is worth answering. */
  private readonly waiting = new Map<Method, Question>();
  private asking?: Question;
  private runner?: Runner<Engine["group"]>;

  constructor(
    private readonly board: { size: string; rows: number; columns: number },
    private readonly onAnswer: () => void,
  ) {}

  get busy(): boolean {
    return this.asking !== undefined;
  }

  ask<M extends Method>(method: M, ...inputs: Parameters<Group[M]>): Answer<ReturnType<Group[M]>> {
    const { size, rows, columns } = this.board;
    const question = { size, method, inputs };
    const key = JSON.stringify(question);
    if (!this.known.has(key) && !this.cancelled) {
      if (rows * columns <= QUICK_DIALS || method === "readTable")
        this.remember(
          question,
          answerOf(() => TASKS.question(engine.group, question)),
        );
      else if (key !== JSON.stringify(this.asking)) this.enqueue(question);
    }
    return (this.known.get(key) ?? {}) as Answer<ReturnType<Group[M]>>;
  }

  /** Ends the work under way. It starts again when next asked for, unless `cancelled` is set. */
  stop(): void {
    this.runner?.end();
    this.runner = this.asking = undefined;
    this.waiting.clear();
  }

  private enqueue(question: Question): void {
    this.waiting.set(question.method, question);
    if (!this.asking) this.askNext();
  }

  private askNext(): void {
    const [question] = this.waiting.values();
    this.asking = question;
    if (!question) {
      this.onAnswer();
      return;
    }
    this.waiting.delete(question.method);
    this.runner ??= new Runner(loadPart("group"));
    this.runner.run("question", question, {
      done: (found) => {
        this.remember(question, found);
        this.askNext();
      },
    });
  }

  private remember(question: Question, found: Answer<unknown>): void {
    const [oldest = ""] = this.known.keys();
    if (this.known.size >= REMEMBERED) this.known.delete(oldest);
    this.known.set(JSON.stringify(question), found);
  }
}
