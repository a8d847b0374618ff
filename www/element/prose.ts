// The two elements that tie a sentence to a figure. Each wraps ordinary text, which is all that shows without the script.
import { adoptStyles } from "../parts/controls/styles.js";
import { clicksOf } from "../parts/scene/board-attributes.js";
import type { Facts } from "../parts/scene/facts.js";
import type { Scene } from "../parts/scene/scene.js";
import { engine, loadPart, using } from "../wasm/engine.js";
import { problemOf } from "../wasm/problem.js";
import type { TenStepsElement } from "./api.js";
import type { Driver, Drivers } from "./driver.js";
import { sceneIn } from "./figure.js";
import { reveal } from "./reveal.js";
import styles from "./styles/prose.css";

abstract class Phrase implements Driver {
  private listeners?: AbortController;

  constructor(
    protected readonly element: HTMLElement,
    private readonly shadow: ShadowRoot,
  ) {
    shadow.append(document.createElement("slot"));
  }

  connected(): void {
    adoptStyles(this.shadow, [styles]);
    this.listeners = new AbortController();
    this.begin(this.listeners.signal);
  }

  disconnected(): void {
    this.listeners?.abort();
  }

  attributeChanged(): void {}

  protected abstract begin(signal: AbortSignal): void;

  protected get figure(): TenStepsElement | null {
    const id = this.element.getAttribute("for") ?? "";
    return (this.element.getRootNode() as Document).getElementById?.(id) as TenStepsElement | null;
  }

  /** For the author, where there is no figure to tell or nothing that a reader could do. */
  protected warn(name: string, fault: string): void {
    console.warn(`<${this.element.localName} ${name}="${this.element.getAttribute(name) ?? ""}"> ${fault}`);
  }

  /** Runs once the figure that it is `for` shows a scene. A slip in the phrase is reported there. */
  protected async withScene(use: (scene: Scene, figure: TenStepsElement) => unknown): Promise<void> {
    const { figure } = this;
    if (!figure && document.readyState !== "loading") this.warn("for", "is the id of no <ten-steps>");
    await figure?.ready?.catch(() => {});
    const scene = figure && sceneIn(figure);
    try {
      if (scene) await use(scene, figure);
    } catch (error) {
      scene?.host.notify(problemOf(error));
    }
  }
}

class Cue extends Phrase {
  protected begin(signal: AbortSignal): void {
    const { element } = this;
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => unknown,
    ): void => element.addEventListener(type, listener, { signal });
    for (const type of ["pointerenter", "focus", "click"] as const) on(type, () => this.light(true));
    on("blur", () => this.light(false));
    // A finger leaves as it lifts, so its highlight stays until the focus moves on.
    on("pointerleave", ({ pointerType }) => pointerType === "touch" || this.light(false));
    on("click", () => this.play());
    on("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      event.stopPropagation();
      element.click();
    });
    // Its figure may be far away, and should be there when it is pressed.
    this.figure?.ready?.catch(() => {});
  }

  private light(isOn: boolean): void {
    const dials = this.element.getAttribute("highlight");
    if (dials === null) return;
    void this.withScene(({ host }, figure) => {
      figure.highlight(isOn ? dials : null);
      if (isOn && this.element.matches(":focus")) host.say(host.highlighted.join("; "));
    });
  }

  private play(): void {
    const what = this.element.getAttribute("play")?.trim().toLowerCase();
    void this.withScene(async (outer, figure) => {
      reveal(figure, this.element, outer.host.reducedMotion ? "instant" : "smooth");
      if (!what) return;
      const kind = what === "inverse" || what === "identity" ? what : "clicks";
      if (kind !== "clicks") await loadPart("core");
      const { innermost: scene } = outer;
      const { session } = scene;
      if (!session) return;
      const table = (): number[][] =>
        using(new engine.core.Game({ start: session.setup.start }), (game) => {
          game.play(session.game.clicksText());
          game.rewind(scene.clicksInHand);
          return (
            kind === "inverse" ? game.inverse() : game.identity(figure.getAttribute("identity") ?? undefined)
          ).counts;
        });
      scene.perform?.(kind === "clicks" ? what : clicksOf(table()), kind);
    });
  }
}

class Value extends Phrase {
  private known?: { of: string; facts: Facts };

  protected begin(signal: AbortSignal): void {
    const follow = ({ target }: Event): unknown =>
      (target as Element).id === this.element.getAttribute("for") && this.show();
    for (const type of ["ten-steps-change", "ten-steps-frame"])
      this.element.getRootNode().addEventListener(type, follow, { signal });
    signal.onabort = () => this.known?.facts.stop();
    this.show();
  }

  override attributeChanged(): void {
    if (this.element.isConnected) this.show();
  }

  private show(): void {
    void this.withScene(async (_, figure) => {
      const [{ Facts }] = await Promise.all([import("../parts/scene/facts.js"), loadPart("core")]);
      const scene = sceneIn(figure)?.innermost;
      if (!scene) return;
      const of = JSON.stringify([scene.clicksInHand, { ...scene.describe(), turn: "" }]);
      if (this.known?.of !== of) {
        this.known?.facts.stop();
        this.known = { of, facts: new Facts(scene, () => this.show(), scene.clicksInHand) };
      }
      const name = `{${this.element.getAttribute("name")?.trim()}}`;
      const value = this.known.facts.fill(name);
      // A name that is not known leaves the author's own text.
      if (value === name) this.warn("name", "is not one of the names in docs/formats.md");
      else if (value !== this.element.textContent) this.element.textContent = value;
    });
  }
}

export const phrases: Partial<Drivers> = {
  "ten-steps-cue": (element, shadow) => new Cue(element, shadow),
  "ten-steps-value": (element, shadow) => new Value(element, shadow),
};
