import type { Group } from "../generated/algebra.js";
import type { Answer } from "./problem.js";
import { askInTurn } from "./queue.js";
import { runAtOnce } from "./runner.js";
import type { Method, Question } from "./tasks.js";

/** On boards up to this many dials every question takes a few milliseconds. */
const QUICK_DIALS = 49;
/** These are quick on any board, or are refused at once. */
const QUICK_METHODS: Method[] = ["readTable", "chips", "trade", "whole", "elimination"];
/** The others are about the group, which is the same from every start. */
const FROM_THE_START: Method[] = ["chips", "trade", "whole", "reach", "score"];
const REMEMBERED = 40;

/**
 * Questions about one board's group. A view asks each time that it is drawn, and is drawn again
 * when an answer arrives. Small boards are answered at once, and large ones by a worker.
 */
export class Answers {
  /** Whether the visitor has stopped the work. */
  cancelled = false;
  private readonly known = new Map<string, Answer<unknown>>();
  /** Only the latest question of each kind is worth answering. */
  private readonly waiting = new Map<Method, Question>();
  private asking?: Question;
  private withdraw?: () => void;

  constructor(
    private readonly board: { size: string; start?: string; rows: number; columns: number },
    private readonly onAnswer: () => void,
  ) {}

  get busy(): boolean {
    return this.asking !== undefined;
  }

  ask<M extends Method>(method: M, ...inputs: Parameters<Group[M]>): Answer<ReturnType<Group[M]>> {
    const { size, start, rows, columns } = this.board;
    const question = { size, start: FROM_THE_START.includes(method) ? start : undefined, method, inputs };
    const key = JSON.stringify(question);
    if (!this.known.has(key) && !this.cancelled) {
      const isQuick = rows * columns <= QUICK_DIALS || QUICK_METHODS.includes(method);
      const found = isQuick && runAtOnce("question", question);
      if (found) this.remember(question, found);
      else if (key !== JSON.stringify(this.asking)) this.enqueue(question);
    }
    return (this.known.get(key) ?? {}) as Answer<ReturnType<Group[M]>>;
  }

  /** Ends the work under way. It starts again when next asked for, unless `cancelled` is set. */
  stop(): void {
    this.withdraw?.();
    this.withdraw = this.asking = undefined;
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
    this.withdraw = askInTurn({
      question,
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
