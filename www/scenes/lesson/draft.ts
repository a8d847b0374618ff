import type { Language } from "../../parts/language/language.js";
import type { SceneKind } from "../../parts/scene/kind.js";
import type { Description } from "../../parts/storage/description.js";
import { difference, History, type Way } from "../../parts/storage/history.js";
import { checkLength } from "../../parts/storage/limit.js";
import { Slot, type Trouble } from "../../parts/storage/slot.js";
import { refuse } from "../../parts/storage/strings.js";
import { type Store, Work } from "../../parts/storage/work.js";
import { COPY, pushKeepingWriting } from "../../parts/storage/writing.js";
import { isEqual } from "./course.js";
import {
  checkLesson,
  inLanguage,
  LESSON_VERSION,
  type Lesson,
  type Step,
  sizeOf,
  type Text,
  upgraded,
  withChapters,
} from "./format.js";

const EMPTY: Lesson = { version: LESSON_VERSION, steps: [] };
/** Version 1 is a plain lesson, 2 adds the history, and 3 marks a copy that has not been edited. */
const DRAFT_VERSION = 3;

/** An input method rewrites this many of the last letters while someone types. */
const LONGEST_SYLLABLES = 12;

/** The lesson that a teacher is making. Every change is saved, and can be undone. */
export class Draft {
  readonly store: Store;
  private troubleReading?: Trouble;
  private readonly work: Work;
  private parsed?: { text: string; lesson: Lesson };
  /** The field that is being typed in. All that is typed there in one go is one change. */
  private typingIn?: string;

  constructor(private readonly kinds: readonly SceneKind[]) {
    const slot = new Slot("lesson", {
      version: DRAFT_VERSION,
      onTrouble: (trouble) => {
        if (trouble === "damaged" || trouble === "newer") this.troubleReading = trouble;
      },
    });
    this.store = {
      slot,
      read: ({ undo = [], redo = [], format = 1, copy, ...lesson }) => {
        // The steps are edits of the lesson in the version that it was stored in.
        const history = History.read({
          scene: this.asWork({ ...lesson, version: format }, copy),
          undo,
          redo,
        });
        history.amend(this.asWork(this.read(history.scene), copy));
        return history;
      },
      write: ({ scene, undo, redo }) => {
        const { version, title, steps } = this.read(scene);
        return { format: version, title, steps, copy: scene.copy ? true : undefined, undo, redo };
      },
      push: pushKeepingWriting,
    };
    this.work = new Work(this.store);
    this.work.show(this.work.scene ?? this.asWork(EMPTY));
  }

  get lesson(): Lesson {
    return this.read(this.work.scene ?? this.asWork(EMPTY));
  }

  get trouble(): Trouble | undefined {
    return this.store.slot.failure ?? this.troubleReading;
  }

  /** Takes in what another tab has saved, and says whether there was anything. */
  refresh(): boolean {
    const changed = this.work.refresh();
    if (changed) this.typingIn = undefined;
    return changed;
  }

  can(way: Way): boolean {
    return this.work.can(way);
  }

  /** Throws if all the stored history that way is damaged. */
  go(way: Way): void {
    this.typingIn = undefined;
    const passed = this.work.go(way, (next) => this.asWork(this.read(next), next.copy));
    if (passed === undefined && this.can(way)) throw refuse("DamagedHistory");
  }

  add(scene: Description): void {
    this.edit({ ...this.lesson, steps: [...this.lesson.steps, { scene }] });
  }

  /** Puts steps from elsewhere after its own. An id that is taken gains a number. */
  append(added: readonly Step[]): void {
    const steps = [...this.lesson.steps];
    const running = withChapters(steps).at(-1)?.chapter;
    for (const [index, step] of added.entries()) {
      let { id } = step;
      for (let copy = 2; id && steps.some((other) => other.id === id); copy++) id = `${step.id}-${copy}`;
      steps.push({
        ...step,
        id,
        chapter: index === 0 && isEqual(step.chapter, running) ? undefined : step.chapter,
      });
    }
    this.edit({ ...this.lesson, steps });
  }

  /** Changes one language of a translated text, and all of a plain one. */
  write(
    index: number,
    field: "chapter" | "title" | "caption" | "notes",
    language: Language,
    value: string,
  ): void {
    const edited = (text?: Text): Text | undefined => {
      const isDropped = field === "chapter" && value === "";
      return isDropped ? undefined : typeof text === "object" ? { ...text, [language]: value } : value;
    };
    const { lesson } = this;
    const before = inLanguage(lesson.steps[index]?.[field], language);
    const steps = lesson.steps.map((step, at) =>
      at === index ? { ...step, [field]: edited(step[field]) } : step,
    );
    const place = [index, field, language].join();
    // Typing over a selection is a change of its own, or undo could not bring that text back.
    const [, , lost = ""] = difference({ value }, { value: before }).value ?? [];
    const goesOn = place === this.typingIn && lost.length <= LONGEST_SYLLABLES;
    this.edit({ ...lesson, steps }, goesOn);
    this.typingIn = place;
  }

  /** A step that crosses into another chapter joins it, unless it is all of its own. */
  move(index: number, by: number): void {
    const steps = withChapters(this.lesson.steps);
    const [moved, passed] = [steps[index], steps[index + by]];
    if (!moved || !passed) return;
    const isAlone = [steps[index - 1], steps[index + 1]].every(
      (step) => !step || !isEqual(step.chapter, moved.chapter),
    );
    let to = index + by;
    while (isAlone && moved.chapter && passed.chapter && isEqual(steps[to + by]?.chapter, passed.chapter))
      to += by;
    steps.splice(index, 1);
    steps.splice(to, 0, isAlone && moved.chapter ? moved : { ...moved, chapter: passed.chapter });
    const opens = (step: Step, at: number): Step =>
      isEqual(step.chapter, steps[at - 1]?.chapter) ? { ...step, chapter: undefined } : step;
    this.edit({ ...this.lesson, steps: steps.map(opens) });
  }

  setScene(index: number, scene: Description): void {
    const steps = this.lesson.steps.map((step, at) => (at === index ? { ...step, scene } : step));
    this.edit({ ...this.lesson, steps });
  }

  delete(index: number): void {
    const { steps } = this.lesson;
    // A chapter outlives its first step.
    const inherit = (step: Step, at: number): Step =>
      at === index + 1 ? { ...step, chapter: step.chapter ?? steps[index]?.chapter } : step;
    this.edit({ ...this.lesson, steps: steps.map(inherit).filter((_, at) => at !== index) });
  }

  /** Puts a lesson from elsewhere, or none, in the place of this one. */
  replace(lesson: Lesson = EMPTY): void {
    checkLength(sizeOf(lesson));
    this.typingIn = undefined;
    const copy = this.asWork(lesson, true);
    if (copy.lesson !== this.work.scene?.lesson) this.work.move(copy);
  }

  private edit(lesson: Lesson, goesOn = false): void {
    // One that is over the limit can still be made shorter.
    const size = sizeOf(lesson);
    if (size > sizeOf(this.lesson)) checkLength(size);
    this.typingIn = undefined;
    if (goesOn) this.work.choose(this.asWork(lesson));
    else this.work.move(this.asWork(lesson));
  }

  /** Checking gives its fields one order, so the history's offsets hold after the record has been read back. */
  private asWork(lesson: unknown, isCopy?: unknown): Description {
    return { lesson: JSON.stringify(checkLesson(lesson, this.kinds)), ...(isCopy ? COPY : {}) };
  }

  private read({ lesson: text = "" }: Description): Lesson {
    if (this.parsed?.text !== text)
      this.parsed = { text, lesson: upgraded(checkLesson(JSON.parse(text), this.kinds)) };
    return this.parsed.lesson;
  }
}
