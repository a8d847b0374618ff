import { dialAt, nameOf } from "../parts/board/geometry.js";
import { inEveryLanguage, type Translated } from "../parts/language/language.js";
import { explain } from "../parts/language/problems.js";
import type { Reel } from "../parts/playback/reel.js";
import type { Session } from "../parts/playback/session.js";
import { readDials } from "../parts/scene/board-attributes.js";
import type { Scene } from "../parts/scene/scene.js";
import type { Description } from "../parts/storage/description.js";
import type { Chain, ClickList, GameState } from "../wasm/engine.js";
import type { Problem } from "../wasm/problem.js";
import type { PictureFormat, PictureOptions } from "./api.js";
import { Controller } from "./controller.js";
import { guardAgainstDoubleTaps } from "./double-tap.js";
import type { Api, Drive, Driver } from "./driver.js";
import type { SceneHolder } from "./scene-holder.js";

const figures = new WeakMap<Element, Figure>();

/** The driver of `<ten-steps>`. */
class Figure implements Driver, Api {
  readonly controller: Controller;
  readonly holder: SceneHolder;

  constructor(element: HTMLElement, shadow: ShadowRoot, carried?: Description) {
    this.controller = new Controller(element, shadow, async () =>
      (await import("../share/sheet.js")).openShare(element, this.controller, sceneIn),
    );
    this.holder = this.controller.holder;
    this.holder.carried = carried;
    figures.set(element, this);
  }

  get ready(): Promise<void> {
    return this.holder.whenReady().then(() => this.holder.opened?.scene.arrival);
  }

  get state(): GameState | null {
    return this.holder.current()?.innermost.session?.game.state() ?? null;
  }

  get error(): Translated | null {
    this.holder.current();
    const { problem } = this.holder;
    return problem ? inEveryLanguage((language) => explain(problem, language)) : null;
  }

  describe(): Description {
    const fields = this.scene().describe();
    return { mode: this.holder.kind.mode, ...fields };
  }

  press(row: number, column: number): Chain | null {
    const scene = this.scene().innermost;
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
    return this.scene().innermost.undo();
  }

  redo(): boolean {
    return this.scene().innermost.redo();
  }

  restart(): void {
    this.scene().restart();
  }

  play(): void {
    this.steer(
      ({ player }, from) => {
        if (player.caughtUp) player.seek(from);
        player.runTo(player.end);
      },
      (reel) => reel.play(),
    );
  }

  pause(): void {
    this.steer(
      ({ player }) => player.pause(),
      (reel) => reel.pause(),
    );
  }

  seek(turn: number): void {
    if (typeof turn !== "number" || Number.isNaN(turn))
      throw new RangeError(`${String(turn)} is not the number of a turn`);
    const place = Math.max(0, Math.floor(turn));
    this.steer(
      ({ player }, from) => player.seek(from + place),
      (reel) => reel.seek(place),
    );
  }

  highlight(dials?: ClickList | null): void {
    const setup = this.scene().innermost.session?.setup;
    const text = typeof dials === "string" ? dials : JSON.stringify(dials ?? []);
    this.controller.highlighted = setup
      ? readDials("highlight", text, setup.size).map((dial) => nameOf(setup, dial))
      : [];
    this.controller.redraw();
  }

  async picture(format: PictureFormat, options?: PictureOptions): Promise<Blob> {
    if (!this.holder.current()) await this.ready;
    const [description, { language, theme }] = [this.describe(), this.controller];
    const { pictureOf } = await import("../share/picture.js");
    return (await pictureOf(description, format, { ...options, language, theme: options?.theme ?? theme }))
      .file;
  }

  share(): Promise<void> {
    return this.controller.share();
  }

  focus(options?: FocusOptions): void {
    this.controller.keyboard.focusBoard(options);
  }

  connected(): void {
    this.controller.connected();
  }

  disconnected(): void {
    this.controller.disconnected();
  }

  attributeChanged(name: string): void {
    this.controller.attributeChanged(name);
  }

  retire(): Description | undefined {
    return this.holder.hasUnsavedWork ? this.describe() : undefined;
  }

  private steer(onGame: (session: Session, from: number) => void, onReel: (reel: Reel) => void): void {
    const scene = this.scene().innermost;
    scene.cueUp?.();
    const { screen, reel } = scene;
    if (screen) onGame(screen.session, screen.from);
    else if (reel) onReel(reel);
    scene.remember();
    this.controller.redraw();
  }

  private scene(): Scene {
    const scene = this.holder.current();
    if (scene) return scene;
    throw new Error(this.error?.en ?? "<ten-steps> is not ready yet: await its `ready` promise");
  }
}

/** What an element's `error` is about, before it is put into words. */
export function problemIn(element: Element): Problem | undefined {
  sceneIn(element);
  return figures.get(element)?.holder.problem;
}

export function sceneIn(element: Element): Scene | undefined {
  return figures.get(element)?.holder.current();
}

export const driveFigure: Drive<Figure> = (...given) => new Figure(...given);

if (typeof customElements !== "undefined") guardAgainstDoubleTaps();
