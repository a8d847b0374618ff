import { dialAt } from "../board/geometry.js";
import { type Chain, type GameState, type Runtime, useRuntime } from "../engine/runtime.js";
import styles from "../generated/element.css.txt";
import type { Translated } from "../text/language.js";
import { SCENE_ATTRIBUTES } from "./attributes.js";
import { Controller } from "./controller.js";
import type { Description, Scene } from "./scene.js";
import { SETTINGS } from "./settings.js";

let sheet: CSSStyleSheet | undefined;

/** The public face of `<ten-steps>`. */
export class TenStepsElement extends HTMLElement {
  static readonly observedAttributes = [...SCENE_ATTRIBUTES, "save", "autoplay", ...SETTINGS];
  readonly #controller: Controller;

  constructor() {
    super();
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
    }
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    this.#controller = new Controller(this, shadow);
  }

  /** Resolves once the engine runs and the attributes have been read. */
  get ready(): Promise<void> {
    return this.#controller.whenReady();
  }

  /** The game now, ahead of any animation. Null before `ready` and while `error` is set. */
  get state(): GameState | null {
    return this.#controller.current()?.session.game.state() ?? null;
  }

  /** Why the element shows no board, in both languages. */
  get error(): Translated | null {
    this.#controller.current();
    return this.#controller.problem ?? null;
  }

  /** The attributes that would show the scene as it is now. */
  describe(): Description {
    const fields = this.#scene().describe();
    return { mode: this.#controller.mode, ...fields };
  }

  /** Clicks a dial as a tap would. Returns its chain, or null if no click was made. */
  press(row: number, column: number): Chain | null {
    const scene = this.#scene();
    const { setup } = scene.session;
    const within = (index: number, count: number): boolean =>
      Number.isInteger(index) && index >= 0 && index < count;
    if (!within(row, setup.rows) || !within(column, setup.columns)) {
      throw new RangeError(
        `there is no dial ${row},${column} on the ${setup.size} board; rows and columns count from 0`,
      );
    }
    return scene.press(dialAt(setup, [row, column]));
  }

  undo(): boolean {
    return this.#scene().session.undo();
  }

  redo(): boolean {
    return this.#scene().session.redo();
  }

  restart(): void {
    this.#scene().restart();
  }

  /** Puts the keyboard on the board. */
  override focus(options?: FocusOptions): void {
    this.#controller.keyboard.focusBoard(options);
  }

  /** Acts on a key pressed outside the element, for a page that is nothing but the game. */
  handleKey(event: KeyboardEvent): void {
    this.#controller.keyboard.fromPage(event);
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
    const scene = this.#controller.current();
    if (scene) return scene;
    throw new Error(
      this.#controller.problem?.en ?? "<ten-steps> is not ready yet: await its `ready` promise",
    );
  }
}

/** Defines `<ten-steps>`, unless another copy of the script already has. */
export function defineElement(runtime: Runtime): void {
  if (customElements.get("ten-steps")) return;
  useRuntime(runtime);
  customElements.define("ten-steps", TenStepsElement);
}
