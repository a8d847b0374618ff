import { h, render } from "preact";
import { loadCore } from "../engine/core.js";
import { Sound } from "../playback/sound.js";
import { gameSlot, loadGame, saveGame } from "../store/saved-game.js";
import type { Slot } from "../store/slot.js";
import { commonText } from "../text/common.js";
import { explain, type Language, type Translated } from "../text/language.js";
import { readChoice, readSpeed, SCENE_ATTRIBUTES, SPEEDS } from "./attributes.js";
import { Frame } from "./frame.js";
import { createScene, MODES } from "./modes.js";
import type { Description, Host, Scene } from "./scene.js";
import { actionForKey } from "./shortcuts.js";
import { Surroundings } from "./surroundings.js";
import { Ticker } from "./ticker.js";

/** Runs one element: turns its attributes into a scene, and draws that scene while it is on a page. */
export class Controller implements Host {
  readonly sound = new Sound();
  readonly surroundings: Surroundings;
  readonly ready: Promise<void>;
  scene?: Scene;
  mode = "play";
  speed = 1;
  spoken = "";
  /** Why there is no scene. */
  problem?: Translated;
  /** Something to know that does not stop play. */
  notice?: Translated;

  private loaded = false;
  private stale = true;
  private slot?: Slot;
  private disconnect?: () => void;
  private readonly mount = document.createElement("div");
  private readonly gauge = document.createElement("div");
  private readonly ticker = new Ticker((seconds) => {
    const moving = this.scene?.advance(seconds) ?? false;
    this.draw();
    return moving;
  });

  constructor(
    private readonly element: HTMLElement,
    shadow: ShadowRoot,
  ) {
    this.mount.className = "mount";
    this.gauge.className = "gauge";
    shadow.append(this.gauge, this.mount);
    this.surroundings = new Surroundings(element);
    this.ready = loadCore().then(
      () => {
        this.loaded = true;
        this.update();
      },
      (error) => {
        this.problem = explain(error);
        this.draw();
        throw error;
      },
    );
    // The element shows the reason, so a page that never asks is not troubled with it.
    this.ready.catch(() => {});
  }

  get language(): Language {
    return this.surroundings.language;
  }

  get reducedMotion(): boolean {
    return this.surroundings.reducedMotion;
  }

  get theme(): "light" | "dark" {
    const chosen = this.attribute("theme")?.toLowerCase();
    return chosen === "dark" || (chosen !== "light" && this.surroundings.dark) ? "dark" : "light";
  }

  connected(): void {
    const listeners = new AbortController();
    const { signal } = listeners;
    const unwatch = this.surroundings.watch(this.gauge, () => this.redraw());
    this.element.addEventListener("keydown", (event) => this.key(event), { signal });
    // Two tabs share one save, so each follows the other and neither writes over newer moves.
    addEventListener("storage", (event) => event.key === this.slot?.key && this.attributeChanged("save"), {
      signal,
    });
    this.disconnect = () => {
      listeners.abort();
      unwatch();
    };
    this.update();
  }

  disconnected(): void {
    this.disconnect?.();
    this.disconnect = undefined;
    this.ticker.stop();
    this.sound.mute();
    render(null, this.mount);
  }

  attributeChanged(name: string): void {
    if (name === "lang") this.spoken = "";
    if (name === "speed" || name === "theme" || name === "lang") this.readSettings(name);
    else this.stale = true;
    // Several attributes are often set together, and only the last state need make sense.
    queueMicrotask(() => this.update());
  }

  /** The scene, brought up to date with the attributes. */
  current(): Scene | undefined {
    if (this.loaded && this.stale) this.rebuild();
    return this.scene;
  }

  /** Presses the control that a key stands for. */
  key(event: KeyboardEvent): void {
    const action = actionForKey(event);
    const control = action && this.mount.querySelector<HTMLElement>(`[data-action=${action}]`);
    if (!control) return;
    event.preventDefault();
    event.stopPropagation();
    control.click();
  }

  redraw(): void {
    if (!this.disconnect) return;
    this.draw();
    this.ticker.start();
  }

  changed(summary: string): void {
    const game = this.scene?.session.game;
    if (game && this.slot) saveGame(this.slot, game);
    this.say(summary);
    this.element.dispatchEvent(
      new CustomEvent("ten-steps-change", { bubbles: true, composed: true, detail: game?.state() }),
    );
  }

  say(summary: string): void {
    this.spoken = summary;
    this.redraw();
  }

  nextSpeed(): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + 1] ?? 1;
    this.redraw();
  }

  toggleSound(): void {
    this.sound.toggle();
    this.redraw();
  }

  dismiss(): void {
    this.notice = undefined;
    this.redraw();
  }

  private update(): void {
    this.current();
    this.redraw();
  }

  private draw(): void {
    if (this.disconnect) render(h(Frame, { controller: this }), this.mount);
  }

  private attribute(name: string): string | undefined {
    return this.element.getAttribute(name)?.trim() || undefined;
  }

  /** Settings leave the game alone, unless one is wrong or has just been put right. */
  private readSettings(changed?: string): void {
    try {
      readChoice("theme", this.attribute("theme"), ["auto", "light", "dark"]);
      const speed = readSpeed(this.attribute("speed"));
      if (changed === "speed") this.speed = speed;
      this.stale ||= changed !== undefined && !this.scene;
    } catch (error) {
      if (changed === undefined) throw error;
      this.stale = true;
    }
  }

  private rebuild(): void {
    this.stale = false;
    this.spoken = "";
    this.scene?.dispose();
    this.scene = this.problem = this.notice = undefined;
    const description: Description = {};
    for (const name of SCENE_ATTRIBUTES) {
      const value = this.attribute(name);
      if (value !== undefined) description[name] = value;
    }
    try {
      this.readSettings();
      this.mode = readChoice("mode", description.mode, MODES);
      const name = this.attribute("save");
      this.slot = name === undefined ? undefined : gameSlot(name);
      this.scene = createScene(description, this, this.slot && loadGame(this.slot));
      if (this.element.hasAttribute("autoplay")) this.scene.session.player.follow(0);
      const complaint = this.slot?.problem === "newer" ? "newerSave" : "damagedSave";
      if (this.slot?.problem) this.notice = { en: commonText.en[complaint], zh: commonText.zh[complaint] };
    } catch (error) {
      this.problem = explain(error);
    }
  }
}
