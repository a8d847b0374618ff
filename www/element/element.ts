import { dialAt, nameOf } from "../parts/board/geometry.js";
import { inEveryLanguage, type Translated } from "../parts/language/language.js";
import { explain } from "../parts/language/problems.js";
import type { Reel } from "../parts/playback/reel.js";
import type { Session } from "../parts/playback/session.js";
import { isOff } from "../parts/scene/attributes.js";
import { readDials } from "../parts/scene/board-attributes.js";
import type { Scene } from "../parts/scene/scene.js";
import type { Description } from "../parts/storage/description.js";
import { SCENE_ATTRIBUTES } from "../scenes/loader.js";
import type { Chain, ClickList, GameState } from "../wasm/engine.js";
import type { Problem } from "../wasm/problem.js";
import type { PictureFormat, PictureOptions, TenStepsElement } from "./api.js";
import { Controller } from "./controller.js";
import { guardAgainstDoubleTaps } from "./double-tap.js";
import { adoptProperties, reflectAttributes } from "./properties.js";
import { SceneHolder } from "./scene-holder.js";
import { COMMON } from "./settings.js";

/** A server has no HTMLElement, and importing the package there must still work. */
const Base = globalThis.HTMLElement ?? Object;

class TenSteps extends Base implements TenStepsElement {
  static readonly observedAttributes = [...new Set([...SCENE_ATTRIBUTES, ...COMMON])];
  readonly #shadow = this.attachShadow({ mode: "open" });
  readonly #controller: Controller = new Controller(this, this.#shadow, async () =>
    (await import("../share/sheet.js")).openShare(this, this.#controller, sceneIn),
  );
  readonly #holder = this.#controller.holder;

  static problemIn(element: TenSteps): Problem | undefined {
    element.#holder.current();
    return element.#holder.problem;
  }

  static sceneIn(element: TenSteps): Scene | undefined {
    return element.#holder.current();
  }

  get ready(): Promise<void> {
    return this.#holder.whenReady().then(() => this.#holder.opened?.scene.arrival);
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

  play(): void {
    this.#steer(
      ({ player }, from) => {
        if (player.caughtUp) player.seek(from);
        player.runTo(player.end);
      },
      (reel) => reel.play(),
    );
  }

  pause(): void {
    this.#steer(
      ({ player }) => player.pause(),
      (reel) => reel.pause(),
    );
  }

  seek(turn: number): void {
    if (typeof turn !== "number" || Number.isNaN(turn))
      throw new RangeError(`${String(turn)} is not the number of a turn`);
    const place = Math.max(0, Math.floor(turn));
    this.#steer(
      ({ player }, from) => player.seek(from + place),
      (reel) => reel.seek(place),
    );
  }

  highlight(dials?: ClickList | null): void {
    const setup = this.#scene().innermost.session?.setup;
    const text = typeof dials === "string" ? dials : JSON.stringify(dials ?? []);
    this.#controller.highlighted = setup
      ? readDials("highlight", text, setup.size).map((dial) => nameOf(setup, dial))
      : [];
    this.#controller.redraw();
  }

  async picture(format: PictureFormat, options?: PictureOptions): Promise<Blob> {
    if (!this.#holder.current()) await this.ready;
    const [description, { language, theme }] = [this.describe(), this.#controller];
    const { pictureOf } = await import("../share/picture.js");
    return (await pictureOf(description, format, { ...options, language, theme: options?.theme ?? theme }))
      .file;
  }

  share(): Promise<void> {
    return this.#controller.share();
  }

  override focus(options?: FocusOptions): void {
    this.#controller.keyboard.focusBoard(options);
  }

  connectedCallback(): void {
    adoptProperties(this, TenSteps.observedAttributes);
    this.#controller.connected();
  }

  disconnectedCallback(): void {
    this.#controller.disconnected();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    // Frameworks write "false" and mean it, and styles can only ask whether an attribute is there.
    if (isOff(after) && ["save", "page", "fill"].includes(name)) this.removeAttribute(name);
    else if (before !== after) this.#controller.attributeChanged(name);
  }

  #steer(onGame: (session: Session, from: number) => void, onReel: (reel: Reel) => void): void {
    const scene = this.#scene().innermost;
    scene.cueUp?.();
    const { screen, reel } = scene;
    if (screen) onGame(screen.session, screen.from);
    else if (reel) onReel(reel);
    scene.remember();
    this.#controller.redraw();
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

export function sceneIn(element: Element): Scene | undefined {
  return element instanceof TenSteps ? TenSteps.sceneIn(element) : undefined;
}

/** Defines `<ten-steps>`, unless another copy of the script has. Every element first waits for `prepare`. */
export function defineElement(prepare?: () => Promise<unknown>): void {
  if (customElements.get("ten-steps")) return;
  SceneHolder.prepare = prepare;
  guardAgainstDoubleTaps();
  reflectAttributes(TenSteps.prototype, TenSteps.observedAttributes);
  customElements.define("ten-steps", TenSteps);
}
