import { h, render } from "preact";
import styles from "../generated/element.css.txt";
import { adoptStyles } from "../parts/controls/styles.js";
import { explain, type Language, type Translated } from "../parts/language/language.js";
import { Sound } from "../parts/playback/sound.js";
import { type Control, SPEEDS } from "../parts/scene/attributes.js";
import type { Host } from "../parts/scene/host.js";
import { Keyboard } from "./keyboard.js";
import { SceneHolder } from "./scene-holder.js";
import { openShare } from "./share.js";
import { Surroundings } from "./surroundings.js";
import { Ticker } from "./ticker.js";
import { ElementView } from "./view.js";

/** Elements that have just come onto the page. */
const arrivals: Controller[] = [];

/** Measures them all before drawing any, so that the page is laid out once and not once for each. */
function welcomeArrivals(): void {
  const all = arrivals.splice(0);
  for (const { surroundings } of all) surroundings.survey();
  for (const controller of all) controller.redraw();
}

/** The host of one element's scene: it draws the scene while on a page, and answers what the scene asks. */
export class Controller implements Host {
  readonly sound = new Sound();
  readonly holder: SceneHolder;
  readonly surroundings: Surroundings;
  readonly keyboard: Keyboard;
  spoken = "";
  inFrame = false;

  private chosenSpeed?: number;
  private disconnect?: () => void;
  private readonly styles = new Set([styles]);
  private readonly mount = document.createElement("div");
  private readonly gauge = document.createElement("div");
  private readonly ticker = new Ticker((seconds) => {
    const moving = this.holder.scene?.advance(seconds) ?? false;
    this.draw(true);
    return moving;
  });

  constructor(
    private readonly element: HTMLElement,
    private readonly shadow: ShadowRoot,
  ) {
    this.mount.className = "mount";
    this.gauge.className = "gauge";
    shadow.append(this.gauge, this.mount);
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
    return this.chosenSpeed ?? this.holder.settings.speed;
  }

  get theme(): "light" | "dark" {
    const { theme } = this.holder.settings;
    return theme === "auto" ? (this.surroundings.dark ? "dark" : "light") : theme;
  }

  get site(): string | undefined {
    const given = this.element.getAttribute("site")?.trim();
    const link = Object.assign(document.createElement("a"), { href: given });
    return given && /^(https?|file):$/.test(link.protocol) ? link.href : undefined;
  }

  shows(control: Control): boolean {
    // A lesson's caption needs the room that an exhibit's presets and forms would take.
    return (
      this.holder.settings.controls.includes(control) &&
      !(control === "tools" && this.holder.mode === "lesson")
    );
  }

  get ownsPage(): boolean {
    return this.element.hasAttribute("page");
  }

  get hasArrowKeys(): boolean {
    return this.ownsPage || !this.keyboard.focusFromPointer;
  }

  get saves(): Host["saves"] {
    const name = this.element.getAttribute("save");
    return name === null ? undefined : name === "stars-only" ? "stars" : "all";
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
    addEventListener(
      "storage",
      (event) => event.key === this.holder.slot?.key && this.attributeChanged("save"),
      {
        signal,
      },
    );
    this.disconnect = () => listeners.abort();
    if (arrivals.push(this) === 1) queueMicrotask(welcomeArrivals);
    void this.holder.whenReady();
  }

  disconnected(): void {
    this.disconnect?.();
    this.disconnect = undefined;
    this.ticker.stop();
    this.sound.mute();
    this.holder.scene?.rest?.();
    render(null, this.mount);
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => this.disconnect || this.holder.park());
  }

  attributeChanged(name: string): void {
    if (name === "fill" && this.disconnect) this.surroundings.measure();
    if (name === "speed") this.chosenSpeed = undefined;
    this.spoken = "";
    this.holder.attributeChanged(name);
  }

  redraw(): void {
    this.draw();
    if (this.disconnect && this.surroundings.visible) this.ticker.start();
    else this.ticker.stop();
  }

  changed(summary: string): void {
    const game = this.holder.scene?.session?.game;
    this.holder.changed();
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
    const whole = this.ownsPage ? document.documentElement : element;
    if (!element.hasAttribute("fill")) {
      element.onfullscreenchange = () => element.toggleAttribute("fill", element.matches(":fullscreen"));
    }
    (document.fullscreenElement ? document.exitFullscreen() : whole.requestFullscreen()).catch(() => {});
  }

  async share(): Promise<void> {
    const scene = this.holder.current();
    if (!scene) return;
    await openShare(scene, this.holder.mode, this).catch((error) => this.notify(explain(error)));
  }

  notify(message: Translated): void {
    this.holder.notice = message;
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
    this.holder.notice = undefined;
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
    const focused = this.shadow.activeElement;
    render(h(ElementView, { controller: this, element: this.element }), this.mount);
    // A control that goes away must not take the element's keys with it.
    if (focused && !focused.isConnected)
      this.mount.querySelector<HTMLElement>(".root")?.focus({ preventScroll: true });
  }
}
