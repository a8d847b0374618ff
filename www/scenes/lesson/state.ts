import type { VNode } from "preact";
import { explain, Refusal, type Translated } from "../../parts/language/language.js";
import type { Session } from "../../parts/playback/session.js";
import { plainWord, readCount, readFlag } from "../../parts/scene/attributes.js";
import type { Description, Host } from "../../parts/scene/host.js";
import type { Scene } from "../../parts/scene/scene.js";
import {
  checkLesson,
  inLanguage,
  type Lesson,
  parseLesson,
  type Step,
  type Text,
} from "../../parts/storage/lesson.js";
import { Answers } from "../../wasm/answers.js";
import { type Chain, runtime } from "../../wasm/runtime.js";
import { Facts } from "./facts.js";
import { lessonBar, lessonView } from "./view.js";
import { WAITING } from "./waiting.js";

const FORWARD = ["PageDown", "ArrowRight", "ArrowDown", " "];
const BACKWARD = ["PageUp", "ArrowLeft", "ArrowUp"];

export function builtInLecture(): Lesson {
  const lecture = runtime.lecture();
  if (!lecture) throw new Refusal("the lecture could not be loaded", "讲座没能加载");
  return checkLesson(lecture);
}

/** By its id, which starts with a letter, or by its number. */
function indexOfStep(steps: Step[], step: string): number {
  const index = steps.findIndex(({ id }) => id === step);
  if (index >= 0) return index;
  if (/^\d/.test(plainWord(step))) return readCount("step", step, steps.length, 1) - 1;
  const shown = step.slice(0, 40);
  throw new Refusal(`the lesson has no step “${shown}”`, `课件里没有“${shown}”这一页`);
}

/** Steps with captions, each around a scene that stays live. */
export class LessonScene implements Scene {
  readonly steps: Step[];
  index = 0;
  inner!: Scene;
  /** Why this step's scene cannot be shown. */
  problem?: Translated;
  private facts!: Facts;
  private answers?: Answers;
  private disposed = false;

  constructor(
    private readonly attributes: Description,
    readonly host: Host,
    /** For a scene whose code has yet to be loaded, it gives the wait for that code. */
    private readonly build: (scene: Description) => Scene | Promise<void>,
  ) {
    const { lesson = "lecture", path, step } = attributes;
    let chapter: Text | undefined;
    const all = (lesson === "lecture" ? builtInLecture() : parseLesson(lesson)).steps.map((each) => {
      chapter = each.chapter ?? chapter;
      return { ...each, chapter };
    });
    if (path !== undefined && plainWord(path) !== "short")
      throw new Refusal("path: the only one is “short”", "path：只能是“short”");
    this.steps = all.filter(({ short }) => short || !path);
    if (this.steps.length === 0) throw new Refusal("the lesson has no steps", "课件里一页也没有");
    this.open(step === undefined ? 0 : indexOfStep(this.steps, step));
  }

  get session(): Session | undefined {
    return this.inner.session;
  }

  get step(): Step {
    return this.steps[this.index] as Step;
  }

  /** Some of the step's text, with its numbers filled in. */
  read(text?: Text): string {
    return this.facts.fill(inLanguage(text, this.host.language));
  }

  /** Goes to a step, and says whether there is one. */
  go(index: number): boolean {
    if (!this.steps[index]) return false;
    this.dispose();
    this.open(index);
    this.host.changed(`${this.read(this.step.title)} ${this.read(this.step.caption)}`);
    return true;
  }

  /** A clicker's keys. Those that the focused control needs are left to it. */
  key({ key, shiftKey }: KeyboardEvent, controlHasKeys: boolean): boolean {
    if (controlHasKeys && !key.startsWith("Page")) return false;
    if (BACKWARD.includes(key) || (key === " " && shiftKey)) return this.go(this.index - 1);
    if (FORWARD.includes(key)) return this.go(this.index + 1);
    return (key === "Home" && this.go(0)) || (key === "End" && this.go(this.steps.length - 1));
  }

  press(dial: number): Chain | null {
    return this.inner.press?.(dial) ?? null;
  }

  restart(): void {
    this.go(this.index);
  }

  /** Each step decides for itself. */
  autoplay(): void {}

  advance(seconds: number): boolean {
    return this.inner.advance(seconds);
  }

  view(): VNode {
    return lessonView(this);
  }

  bar(): VNode {
    return lessonBar(this);
  }

  describe(): Description {
    const { lesson, path } = this.attributes;
    return {
      ...(lesson && { lesson }),
      ...(path && { path: "short" }),
      step: this.step.id ?? String(this.index + 1),
    };
  }

  rest(): void {
    this.answers?.stop();
    this.inner.rest?.();
  }

  dispose(): void {
    this.disposed = true;
    this.answers?.stop();
    this.inner.dispose();
  }

  private open(index: number): void {
    this.index = index;
    this.disposed = false;
    this.problem = undefined;
    const { scene } = this.step;
    let autoplay = false;
    try {
      autoplay = readFlag("autoplay", scene.autoplay);
      this.inner = this.sceneFor(scene);
    } catch (error) {
      // The other steps may be sound, so the lesson goes on.
      this.problem = explain(error);
      this.inner = this.sceneFor({});
    }
    const { size = "5x5", rows = 5, columns = 5 } = this.session?.setup ?? {};
    this.answers = new Answers(size, rows * columns, () => this.host.redraw());
    this.facts = new Facts(
      this.problem ? undefined : this.session ? this.inner.describe() : {},
      this.answers,
    );
    if (autoplay) this.inner.autoplay();
    // With only a clicker there is no way to press Play, so the result is shown.
    if (autoplay && this.host.reducedMotion) {
      this.session?.player.skip();
      this.inner.finish?.();
    }
  }

  private sceneFor(description: Description): Scene {
    const built = this.build(description);
    if (!(built instanceof Promise)) return built;
    const { index } = this;
    void built
      .then(() => this.index === index && this.inner === WAITING && !this.disposed && this.open(index))
      .catch((error) => {
        if (this.index === index) this.problem = explain(error);
      })
      .then(() => this.host.redraw());
    return WAITING;
  }
}
