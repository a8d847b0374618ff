import { h, render } from "preact";
import { extent } from "../board/geometry.js";
import { loadGroups } from "../engine/answers.js";
import { type GameOptions, runtime } from "../engine/runtime.js";
import { isExhibit } from "../extras/kit.js";
import { createExhibit, loadExhibits } from "../extras/load.js";
import styles from "../generated/element.css.txt";
import { Sound } from "../playback/sound.js";
import { gameSlot, loadGame, optionsOf, saveGame } from "../store/saved-game.js";
import type { Slot } from "../store/slot.js";
import { commonText } from "../text/common.js";
import { explain, inBoth, type Language, type Translated } from "../text/language.js";
import { adoptStyles } from "../ui/styles.js";
import { type Control, guessShape, readChoice, readFlag, SCENE_ATTRIBUTES, SPEEDS } from "./attributes.js";
import { Frame } from "./frame.js";
import { Keyboard } from "./keyboard.js";
import { createScene, MODES, type Mode } from "./modes.js";
import type { Description, Host, Scene } from "./scene.js";
import { readSettings, SETTINGS, USUAL_SETTINGS } from "./settings.js";
import { openShare } from "./share.js";
import { explainStartFailure } from "./start-failure.js";
import { Surroundings } from "./surroundings.js";
import { Ticker } from "./ticker.js";

/** How much of the engine has been waited for. Scripted modes need its groups before they can be set. */
const started = { games: false, groups: false };

/** Elements that have just come onto the page. */
const arrivals: Controller[] = [];

/** Measures them all before drawing any, so that the page is laid out once and not once for each. */
function welcomeArrivals(): void {
  const all = arrivals.splice(0);
  for (const { surroundings } of all) surroundings.survey();
  for (const controller of all) controller.redraw();
}

/** Runs one element: turns its attributes into a scene, and draws that scene while it is on a page. */
export class Controller implements Host {
  readonly sound = new Sound();
  readonly surroundings: Surroundings;
  readonly keyboard: Keyboard;
  scene?: Scene;
  mode: Mode = "play";
  spoken = "";
  /** Why there is no scene. */
  problem?: Translated;
  /** Something to know that does not stop play. */
  notice?: Translated;

  private settings = USUAL_SETTINGS;
  private chosenSpeed?: number;
  private staleSettings = true;
  private staleScene = true;
  private updating?: Promise<void>;
  private slot?: Slot;
  /** Whether the scene has changed since it was built. */
  private played = false;
  /** The game of an element that has left the page. */
  private parked?: GameOptions;
  private disconnect?: () => void;
  private readonly styles = new Set([styles]);
  private readonly mount = document.createElement("div");
  private readonly gauge = document.createElement("div");
  private readonly ticker = new Ticker((seconds) => {
    const moving = this.scene?.advance(seconds) ?? false;
    this.draw();
    return moving;
  });

  constructor(
    private readonly element: HTMLElement,
    private readonly shadow: ShadowRoot,
  ) {
    this.mount.className = "mount";
    this.gauge.className = "gauge";
    shadow.append(this.gauge, this.mount);
    this.surroundings = new Surroundings(element, this.gauge);
    this.keyboard = new Keyboard(
      this.mount,
      () => this.current(),
      () => this.hasArrowKeys,
    );
  }

  get language(): Language {
    return this.surroundings.language;
  }

  get reducedMotion(): boolean {
    return this.surroundings.reducedMotion;
  }

  get speed(): number {
    return this.chosenSpeed ?? this.settings.speed;
  }

  get theme(): "light" | "dark" {
    const { theme } = this.settings;
    return theme === "auto" ? (this.surroundings.dark ? "dark" : "light") : theme;
  }

  get site(): string | undefined {
    const given = this.attribute("site");
    const link = Object.assign(document.createElement("a"), { href: given });
    return given && /^(https?|file):$/.test(link.protocol) ? link.href : undefined;
  }

  shows(control: Control): boolean {
    // A lesson's caption needs the room that an exhibit's presets and forms would take.
    return this.settings.controls.includes(control) && !(control === "tools" && this.mode === "lesson");
  }

  get ownsPage(): boolean {
    return this.element.hasAttribute("page");
  }

  get hasArrowKeys(): boolean {
    return this.ownsPage || !this.keyboard.focusFromPointer;
  }

  /** Whether the page has chosen the controls, so that there is no telling how much room they need. */
  get trimmed(): boolean {
    return this.attribute("controls") !== undefined;
  }

  /** The board's height over its width. Before the engine can say, it is a guess from the attributes. */
  get ratio(): number {
    const shape = this.scene?.session?.setup;
    if (!shape && isExhibit(this.mode)) return 1;
    const [width, height] = extent(shape ?? guessShape(this.attribute("size"), this.attribute("start")));
    return height / width;
  }

  get saves(): boolean {
    return this.element.hasAttribute("save");
  }

  addStyles(source: string): void {
    adoptStyles(this.shadow, ...this.styles.add(source));
  }

  connected(): void {
    this.addStyles(styles);
    const listeners = new AbortController();
    const { signal } = listeners;
    this.surroundings.watch(() => this.redraw(), signal);
    this.keyboard.listen(this.element, signal);
    addEventListener("keydown", (event) => this.keyOnPage(event), { signal });
    // Two tabs share one save, so each follows the other and neither writes over newer moves.
    addEventListener("storage", (event) => event.key === this.slot?.key && this.attributeChanged("save"), {
      signal,
    });
    this.disconnect = () => listeners.abort();
    if (arrivals.push(this) === 1) queueMicrotask(welcomeArrivals);
    void this.whenReady();
  }

  disconnected(): void {
    this.disconnect?.();
    this.disconnect = undefined;
    this.ticker.stop();
    this.sound.mute();
    this.scene?.rest?.();
    render(null, this.mount);
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => this.disconnect || this.park());
  }

  attributeChanged(name: string): void {
    if (name === "fill" && this.disconnect) this.surroundings.measure();
    if (name === "speed") this.chosenSpeed = undefined;
    this.spoken = "";
    this.staleSettings = true;
    if (!SETTINGS.some((setting) => setting === name)) {
      this.staleScene = true;
      this.parked = undefined;
    }
    void this.whenReady();
  }

  /** Resolves once the scene follows the attributes. Several are often set together, so it never reads them at once. */
  whenReady(): Promise<void> {
    if (!this.updating) {
      this.updating = this.update();
      // The element shows the reason, so a page that never asks is not troubled with it.
      this.updating.catch(() => {});
    }
    return this.updating;
  }

  /** The scene, brought up to date with the attributes if the engine is there. */
  current(): Scene | undefined {
    if (!this.staleSettings && !this.staleScene) return this.scene;
    this.staleSettings = false;
    try {
      this.mode = readChoice("mode", this.attribute("mode"), MODES);
      this.settings = readSettings((name) => this.attribute(name), this.mode);
      if (this.staleScene || !this.scene) this.rebuild();
    } catch (error) {
      // A slip in a setting must not cost the game.
      const keepsGame = !this.staleScene && (this.mode === "play" || this.mode === "lab");
      if (this.scene?.session && keepsGame) this.parked = optionsOf(this.scene.session.game);
      this.clear();
      this.problem = explain(error);
      this.staleScene = false;
    }
    return this.scene;
  }

  redraw(): void {
    this.draw();
    if (this.disconnect && this.surroundings.visible) this.ticker.start();
    else this.ticker.stop();
  }

  changed(summary: string): void {
    const game = this.scene?.session?.game;
    this.played = true;
    if (game && this.slot) {
      const warned = this.slot.full;
      saveGame(this.slot, game);
      if (this.slot.full && !warned) this.notice = inBoth(commonText, "fullStorage");
    }
    this.say(summary);
    this.element.dispatchEvent(
      new CustomEvent("ten-steps-change", { bubbles: true, composed: true, detail: game?.state() ?? null }),
    );
  }

  say(summary: string): void {
    this.spoken = summary;
    this.redraw();
  }

  toggleFullScreen(): void {
    const { element } = this;
    const whole = element.hasAttribute("page") ? document.documentElement : element;
    if (!element.hasAttribute("fill")) {
      element.onfullscreenchange = () => element.toggleAttribute("fill", element.matches(":fullscreen"));
    }
    (document.fullscreenElement ? document.exitFullscreen() : whole.requestFullscreen()).catch(() => {});
  }

  async share(): Promise<void> {
    const scene = this.current();
    if (!scene) return;
    await openShare(scene, this).catch((error) => this.notify(explain(error)));
  }

  notify(message: Translated): void {
    this.notice = message;
    // A scene may speak while it is being built, which is part of drawing.
    queueMicrotask(() => this.redraw());
  }

  nextSpeed(): void {
    this.chosenSpeed = SPEEDS[SPEEDS.indexOf(this.speed) + 1] ?? 1;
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

  private keyOnPage(event: KeyboardEvent): void {
    if (!this.element.hasAttribute("page")) return;
    // A clicker may be pressed before the lecture has loaded.
    if (this.current()) this.keyboard.fromPage(event);
    else
      this.whenReady().then(
        () => this.keyboard.fromPage(event),
        () => {},
      );
  }

  private async update(): Promise<void> {
    try {
      await runtime.loadGames();
      started.games = true;
      this.current();
      if (isExhibit(this.mode) && !createExhibit) {
        this.redraw();
        await loadExhibits().catch((error) => {
          this.problem = explain(error);
        });
        this.current();
      }
      if ((this.mode !== "play" || this.staleScene) && !isExhibit(this.mode) && !started.groups) {
        this.redraw();
        // Without them the board still works, and the tools that need them say why not.
        await loadGroups().catch(() => {});
        started.groups = true;
        this.current();
      }
      this.updating = undefined;
    } catch (error) {
      this.problem = explainStartFailure(error);
      throw error;
    } finally {
      this.redraw();
    }
  }

  private draw(): void {
    if (!this.disconnect) return;
    this.current();
    const focused = this.shadow.activeElement;
    render(h(Frame, { controller: this }), this.mount);
    // A control that goes away must not take the element's keys with it.
    if (focused && !focused.isConnected)
      this.mount.querySelector<HTMLElement>(".root")?.focus({ preventScroll: true });
  }

  private attribute(name: string): string | undefined {
    const value = this.element.getAttribute(name);
    return value?.trim() ? value : undefined;
  }

  /** Gives back its wasm memory now where the scene can be built again. The rest waits for garbage collection. */
  private park(): void {
    const { scene, mode } = this;
    if (!scene || (this.played && mode !== "play")) return;
    if (this.played && scene.session) this.parked = optionsOf(scene.session.game);
    this.clear();
    this.staleScene = true;
  }

  private clear(): void {
    this.scene?.dispose();
    this.scene = this.notice = undefined;
  }

  private rebuild(): void {
    this.clear();
    const scripted = this.mode !== "play" && this.mode !== "lab";
    const needsGroups = scripted || this.attribute("counts") !== undefined;
    this.staleScene =
      !started.games || (isExhibit(this.mode) ? !createExhibit : needsGroups && !started.groups);
    if (this.staleScene) return;
    this.problem = undefined;

    const description: Description = {};
    for (const name of SCENE_ATTRIBUTES) {
      const value = this.attribute(name);
      if (value !== undefined) description[name] = name === "counts" ? value : value.trim();
    }
    const name = this.attribute("save") ?? `${location.pathname}#${this.element.id}`;
    this.slot = this.saves && !scripted ? gameSlot(name) : undefined;
    const autoplay = readFlag("autoplay", this.element.getAttribute("autoplay") ?? undefined);
    const saved =
      (this.slot && loadGame(this.slot, runtime.Game)) ?? (this.parked && new runtime.Game(this.parked));
    this.scene = createScene(description, this, saved);
    this.played = this.parked !== undefined;
    this.parked = undefined;
    if (autoplay && !this.played) this.scene.autoplay();
    const complaint = this.slot?.problem === "newer" ? "newerSave" : "damagedSave";
    if (this.slot?.problem) this.notice = inBoth(commonText, complaint);
  }
}
