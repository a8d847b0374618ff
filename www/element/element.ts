import { dialAt } from "../parts/board/geometry.js";
import type { Translated } from "../parts/language/language.js";
import { SCENE_ATTRIBUTES } from "../parts/scene/attributes.js";
import type { Description } from "../parts/scene/host.js";
import type { Scene } from "../parts/scene/scene.js";
import { type Chain, type GameState, type Runtime, useRuntime } from "../wasm/runtime.js";
import type { TenStepsElement } from "./api.js";
import { Controller } from "./controller.js";
import { SETTINGS } from "./settings.js";

/** A server has no HTMLElement, and importing the package there must still work. */
const Base = globalThis.HTMLElement ?? Object;

class TenSteps extends Base implements TenStepsElement {
  static readonly observedAttributes = [...SCENE_ATTRIBUTES, "save", "autoplay", ...SETTINGS];
  readonly #shadow = this.attachShadow({ mode: "open" });
  readonly #controller = new Controller(this, this.#shadow);
  readonly #holder = this.#controller.holder;

  get ready(): Promise<void> {
    return this.#holder.whenReady();
  }

  get state(): GameState | null {
    return this.#holder.current()?.session?.game.state() ?? null;
  }

  get error(): Translated | null {
    this.#holder.current();
    return this.#holder.problem ?? null;
  }

  describe(): Description {
    const fields = this.#scene().describe();
    return { mode: this.#holder.mode, ...fields };
  }

  press(row: number, column: number): Chain | null {
    const scene = this.#scene();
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
    const scene = this.#scene();
    return this.#holder.mode !== "figure" && (scene.session ?? scene.inner ?? scene).undo?.() === true;
  }

  redo(): boolean {
    const scene = this.#scene();
    return (scene.session ?? scene.inner ?? scene).redo?.() === true;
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
    throw new Error(this.#holder.problem?.en ?? "<ten-steps> is not ready yet: await its `ready` promise");
  }
}

/** Defines `<ten-steps>`, unless this is a server or another copy of the script already has. */
export function defineElement(runtime: Runtime): void {
  if (typeof customElements === "undefined" || customElements.get("ten-steps")) return;
  useRuntime(runtime);
  customElements.define("ten-steps", TenSteps);
}
