import { render } from "preact";
import { adoptStyles } from "../parts/controls/styles.js";
import type { Language } from "../parts/language/language.js";
import { Sound } from "../parts/playback/sound.js";
import type { Control } from "../parts/scene/controls.js";
import type { OuterHost } from "../parts/scene/kind.js";
import { isFetchFailure } from "../parts/scene/loading.js";
import { isPrinting, watchPrinting } from "../parts/scene/printing.js";
import { catalogue } from "../scenes/loader.js";
import { finishTasks } from "../wasm/pending.js";
import { type Problem, problemOf } from "../wasm/problem.js";
import { keepDrags } from "./drags.js";
import { Keyboard } from "./keyboard.js";
import { SceneHolder } from "./scene-holder.js";
import { SPEEDS } from "./settings.js";
import styles from "./styles/index.css";
import { Surroundings } from "./surroundings.js";
import { Ticker } from "./ticker.js";
import { elementView } from "./view.js";

/** Elements that have just come onto the page. */
const arrivals: Controller[] = [];

/** Measures them all before drawing any, so that the page is laid out once and not once for each. */
function welcomeArrivals(): void {
  const all = arrivals.splice(0);
  for (const { surroundings } of all) surroundings.survey();
  for (const controller of all) controller.redraw();
}

/** The host of one element's scene: it draws the scene while on a page, and answers what the scene asks. */
export class Controller implements OuterHost {
  readonly scenes = catalogue;
  readonly sound = new Sound(() => this.chosen.sound ?? this.holder.settings.sound);
  readonly holder: SceneHolder;
  readonly surroundings: Surroundings;
  readonly keyboard: Keyboard;
  spoken = "";
  highlighted: readonly string[] = [];
  inFrame = false;
  /** Whether the builder's code is on the way. */
  sharing = false;

  /** What the visitor has set, over what the attributes say. */
  private readonly chosen: { speed?: number; sound?: boolean } = {};
  private told?: { scene: object; turn: number };
  private disconnect?: () => void;
  private readonly mount = document.createElement("div");
  private readonly gauge = document.createElement("div");
  private readonly ticker = new Ticker((seconds) => {
    const moving = this.holder.opened?.scene.advance(seconds) ?? false;
    this.draw(true);
    return moving;
  });

  constructor(
    private readonly element: HTMLElement,
    private readonly shadow: ShadowRoot,
    private readonly openShare: () => Promise<void>,
  ) {
    this.mount.className = "mount";
    // Preact hands this on to what it makes, and Chrome refuses it once we are moved to another window.
    Object.defineProperty(this.mount, "customElementRegistry", { value: undefined });
    this.gauge.className = "gauge";
    shadow.append(this.gauge, this.mount);
    keepDrags(this.mount);
    this.holder = new SceneHolder(element, this);
    this.surroundings = new Surroundings(element, this.gauge);
    this.keyboard = new Keyboard(
      this.mount,
      () => this.holder.current(),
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
    return this.chosen.speed ?? this.holder.settings.speed;
  }

  get theme(): "light" | "dark" {
    const { theme } = this.holder.settings;
    if (this.isPrinting) return "light";
    return theme === "auto" ? (this.surroundings.dark ? "dark" : "light") : theme;
  }

  get site(): string | undefined {
    const given = this.element.getAttribute("site")?.trim();
    const link = Object.assign(document.createElement("a"), { href: given });
    return given && /^(https?|file):$/.test(link.protocol) ? link.href : undefined;
  }

  get ownsPage(): boolean {
    return this.element.hasAttribute("page");
  }

  get isTiny(): boolean {
    return this.surroundings.tiny;
  }

  get isPrinting(): boolean {
    return isPrinting();
  }

  get isBare(): boolean {
    return this.holder.settings.controls.length === 0;
  }

  get hasArrowKeys(): boolean {
    return this.ownsPage || !this.keyboard.focusFromPointer;
  }

  shows(control: Control): boolean {
    return this.holder.settings.controls.includes(control);
  }

  connected(): void {
    const { holder } = this;
    holder.arrived();
    adoptStyles(this.shadow, [styles]);
    const listeners = new AbortController();
    const { signal } = listeners;
    this.surroundings.watch(() => this.redraw(), signal);
    watchPrinting(() => this.followPrinting(), signal);
    this.keyboard.listen(this.element, signal);
    addEventListener("keydown", (event) => this.keyOnPage(event), { signal });
    addEventListener("online", () => holder.problem && isFetchFailure(holder.problem) && holder.retry(), {
      signal,
    });
    // A page that comes back from the browser's history has missed what other tabs saved meanwhile.
    for (const type of ["storage", "pageshow"])
      addEventListener(type, () => this.followOtherTab(), { signal });
    this.disconnect = () => listeners.abort();
    if (arrivals.push(this) === 1) queueMicrotask(welcomeArrivals);
    if (this.isPrinting) welcomeArrivals();
    void holder.whenReady();
  }

  disconnected(): void {
    this.disconnect?.();
    this.disconnect = undefined;
    this.ticker.stop();
    this.sound.release();
    this.holder.opened?.scene.rest();
    render(null, this.mount);
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => this.disconnect || this.holder.park());
  }

  attributeChanged(name: string): void {
    if (name === "fill" && this.disconnect) this.surroundings.measure();
    if (name === "speed" || name === "sound") this.chosen[name] = undefined;
    this.spoken = "";
    this.holder.attributeChanged(name);
  }

  redraw(): void {
    this.draw();
    if (this.disconnect && this.surroundings.visible) this.ticker.start();
    else this.ticker.stop();
  }

  redrawSoon(): void {
    if (this.disconnect) this.ticker.start();
  }

  changed(summary: string): void {
    if (!this.holder.changed()) return;
    const state = this.holder.opened?.scene.innermost.session?.game.state() ?? null;
    this.say(summary);
    this.dispatch("ten-steps-change", state);
  }

  say(summary: string): void {
    this.spoken = summary;
    this.redraw();
  }

  toggleFullScreen(): void {
    const { element } = this;
    const whole = this.ownsPage ? document.documentElement : element;
    if (!element.hasAttribute("fill")) {
      element.onfullscreenchange = () => element.toggleAttribute("fill", element.matches(":fullscreen"));
    }
    (document.fullscreenElement ? document.exitFullscreen() : whole.requestFullscreen()).catch(() => {});
  }

  async share(): Promise<void> {
    if (!this.holder.current() || this.sharing) return;
    this.sharing = true;
    this.dismiss();
    await this.openShare().catch((error) => this.notify(problemOf(error)));
    this.sharing = false;
    this.redraw();
  }

  notify(problem: Problem): void {
    this.holder.notices.set(problem.code, problem);
    // A scene may speak while it is being built, which is part of drawing.
    queueMicrotask(() => this.redraw());
  }

  nextSpeed(): void {
    this.choose({ speed: SPEEDS[SPEEDS.indexOf(this.speed) + 1] ?? 1 });
  }

  toggleSound(): void {
    this.choose({ sound: !this.sound.on });
    if (this.sound.on) this.sound.turn(0);
    else this.sound.release();
  }

  dismiss(): void {
    this.holder.notices.clear();
    this.redraw();
  }

  private choose(setting: Controller["chosen"]): void {
    Object.assign(this.chosen, setting);
    this.redraw();
    this.dispatch("ten-steps-setting", setting);
  }

  private dispatch(type: string, detail: unknown): void {
    this.element.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
  }

  /** Listeners hear of it after the drawing, so that they may change the element. */
  private tellOfFrame(): void {
    const scene = this.holder.opened?.scene.innermost;
    const { session, from = 0 } = scene?.screen ?? {};
    const turn = Math.max(0, Math.floor(session?.player.position ?? scene?.reel?.position ?? 0) - from);
    if (!scene || (this.told?.scene === scene && this.told.turn === turn)) return;
    this.told = { scene, turn };
    const turns = (session?.player.end ?? scene.reel?.length ?? 0) - from;
    queueMicrotask(() => this.dispatch("ten-steps-frame", { turn, turns }));
  }

  /** The first drawing asks the engine its questions, and the second shows the answers. */
  private followPrinting(): void {
    if (this.isPrinting) {
      this.redraw();
      finishTasks();
    } else this.holder.printed(this.surroundings.visible);
    this.redraw();
  }

  private followOtherTab(): void {
    if (!this.element.hasAttribute("save")) return;
    this.holder.opened?.scene.followOtherTab();
    this.redraw();
  }

  private keyOnPage(event: KeyboardEvent): void {
    if (!this.ownsPage) return;
    // A clicker may be pressed before the lecture has loaded.
    if (this.holder.current()) this.keyboard.fromPage(event);
    else
      this.holder.whenReady().then(
        () => this.keyboard.fromPage(event),
        () => {},
      );
  }

  private draw(inFrame = false): void {
    this.inFrame = inFrame;
    if (!this.disconnect) return;
    this.holder.current();
    if (this.isPrinting) this.holder.prepareToPrint();
    if (!inFrame) adoptStyles(this.shadow, [styles, ...(this.holder.opened?.styles ?? [])]);
    const focused = this.shadow.activeElement;
    render(elementView(this, this.element), this.mount);
    this.tellOfFrame();
    // A control that goes away must not take the element's keys with it.
    if (focused && !focused.isConnected)
      this.mount.querySelector<HTMLElement>(".root")?.focus({ preventScroll: true });
  }
}
