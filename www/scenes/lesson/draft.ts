import type { Language } from "../../parts/language/language.js";
import type { Description } from "../../parts/scene/host.js";
import {
  checkLesson,
  LESSON_VERSION,
  type Lesson,
  type Step,
  type Text,
} from "../../parts/storage/lesson.js";
import { Slot } from "../../parts/storage/slot.js";

const EMPTY: Lesson = { version: LESSON_VERSION, steps: [] };

/** The lesson that a teacher is making. Every change is saved, and a deletion or replacement can be undone. */
export class Draft {
  private latest: Lesson;
  readonly slot = new Slot("lesson", LESSON_VERSION);
  private readonly earlier: Lesson[] = [];

  constructor() {
    this.latest = this.slot.read(checkLesson) ?? EMPTY;
  }

  /** Each change starts from what another tab has saved, so that neither loses the other's steps. */
  get lesson(): Lesson {
    if (this.slot.upToDate && this.slot.changedElsewhere)
      this.latest = this.slot.read(checkLesson) ?? this.latest;
    return this.latest;
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  add(scene: Description): void {
    this.keep({ ...this.lesson, steps: [...this.lesson.steps, { scene }] });
  }

  /** Changes one language of a translated text, and all of a plain one. */
  write(index: number, field: "title" | "caption", language: Language, value: string): void {
    const edited = (text?: Text): Text => (typeof text === "object" ? { ...text, [language]: value } : value);
    const steps = this.lesson.steps.map((step, at) =>
      at === index ? { ...step, [field]: edited(step[field]) } : step,
    );
    this.keep({ ...this.lesson, steps });
  }

  move(index: number, by: number): void {
    const steps = [...this.lesson.steps];
    steps.splice(index + by, 0, ...steps.splice(index, 1));
    this.keep({ ...this.lesson, steps });
  }

  delete(index: number): void {
    const { steps } = this.lesson;
    // A chapter outlives its first step.
    const inherit = (step: Step, at: number): Step =>
      at === index + 1 ? { ...step, chapter: step.chapter ?? steps[index]?.chapter } : step;
    this.replace({ ...this.lesson, steps: steps.map(inherit).filter((_, at) => at !== index) });
  }

  replace(lesson: Lesson = EMPTY): void {
    this.earlier.push(this.lesson);
    this.save(lesson);
  }

  undo(): void {
    this.save(this.earlier.pop() ?? this.lesson);
  }

  /** Undoing past this would lose it, so the way back ends here. */
  private keep(lesson: Lesson): void {
    this.earlier.length = 0;
    this.save(lesson);
  }

  private save(lesson: Lesson): void {
    this.latest = lesson;
    this.slot.write(lesson);
  }
}
