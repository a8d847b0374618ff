import { dialAt } from "../parts/board/geometry.js";
import { inEveryLanguage, type Translated } from "../parts/language/language.js";
import { explain } from "../parts/language/problems.js";
import type { Scene } from "../parts/scene/scene.js";
import type { Description } from "../parts/storage/description.js";
import { SCENE_ATTRIBUTES } from "../scenes/loader.js";
import type { Chain, GameState } from "../wasm/engine.js";
import type { Problem } from "../wasm/problem.js";
import type { TenStepsElement } from "./api.js";
import { Controller } from "./controller.js";
import { guardAgainstDoubleTaps } from "./double-tap.js";
import { SceneHolder } from "./scene-holder.js";
import { SETTINGS } from "./settings.js";

/** A server has no HTMLElement, and importing the package there must still work. */
const Base = globalThis.HTMLElement ?? Object;

class TenSteps extends Base implements TenStepsElement {
  static readonly observedAttributes = [...SCENE_ATTRIBUTES, "save", "autoplay", ...SETTINGS];
  readonly #shadow = this.attachShadow({ mode: "open" });
  readonly #controller = new Controller(this, this.#shadow);
  readonly #holder = this.#controller.holder;

  static problemIn(element: TenSteps): Problem | undefined {
    element.#holder.current();
    return element.#holder.problem;
  }

  get ready(): Promise<void> {
    return this.#holder.whenReady();
  }

  get state(): GameState | null {
    return this.#holder.current()?.innermost.session?.game.state() ?? null;
  }

  get error(): Translated | null {
    const problem = TenSteps.problemIn(this);
    return problem ? inEveryLanguage((language) => explain(problem, language)) : null;
  }

  describe(): Description {
    const fields = this.#scene().describe();
    return { mode: this.#holder.kind.mode, ...fields };
  }

  press(row: number, column: number): Chain | null {
    const scene = this.#scene().innermost;
    if (!scene.session) throw new Error("this scene has no dials to press");
    const { setup } = scene.session;
    const within = (index: number, count: number): boolean =>
      Number.isInteger(index) && index >= 0 && index < count;
    if (!within(row, setup.rows) || !within(column, setup.columns)) {
      const given = JSON.stringify([row, column], (_, value) => (Number.isNaN(value) ? "NaN" : value)).slice(
        1,
        -1,
      );
      throw new RangeError(
        `there is no dial ${given} on the ${setup.size} board; rows and columns count from 0`,
      );
    }
    return scene.press?.(dialAt(setup, [row, column])) ?? null;
  }

  undo(): boolean {
    return this.#scene().innermost.undo();
  }

  redo(): boolean {
    return this.#scene().innermost.redo();
  }

  restart(): void {
    this.#scene().restart();
  }

  share(): Promise<void> {
    return this.#controller.share();
  }

  override focus(options?: FocusOptions): void {
    this.#controller.keyboard.focusBoard(options);
  }

  connectedCallback(): void {
    this.#controller.connected();
  }

  disconnectedCallback(): void {
    this.#controller.disconnected();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before !== after) this.#controller.attributeChanged(name);
  }

  #scene(): Scene {
    const scene = this.#holder.current();
    if (scene) return scene;
    throw new Error(this.error?.en ?? "<ten-steps> is not ready yet: await its `ready` promise");
  }
}

/** What an element's `error` is about, before it is put into words. */
export function problemIn(element: TenStepsElement): Problem | undefined {
  return element instanceof TenSteps ? TenSteps.problemIn(element) : undefined;
}

/** Defines `<ten-steps>`, unless another copy of the script has. Every element first waits for `prepare`. */
export function defineElement(prepare?: () => Promise<unknown>): void {
  if (customElements.get("ten-steps")) return;
  SceneHolder.prepare = prepare;
  guardAgainstDoubleTaps();
  customElements.define("ten-steps", TenSteps);
}
