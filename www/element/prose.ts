// The two elements that tie a sentence to a figure. Each wraps ordinary text, which is all that shows without the script.
import { adoptStyles } from "../parts/controls/styles.js";
import { clicksOf } from "../parts/scene/board-attributes.js";
import type { Facts } from "../parts/scene/facts.js";
import type { Scene } from "../parts/scene/scene.js";
import { engine, loadPart, using } from "../wasm/engine.js";
import { problemOf } from "../wasm/problem.js";
import type { TenStepsElement } from "./api.js";
import { sceneIn } from "./element.js";
import { restoreSpaces } from "./spaces.js";
import styles from "./styles/prose.css";

const Base = globalThis.HTMLElement ?? Object;

abstract class Phrase extends Base {
  readonly #shadow = this.attachShadow({ mode: "open" });

  constructor() {
    super();
    this.#shadow.append(document.createElement("slot"));
  }

  connectedCallback(): void {
    adoptStyles(this.#shadow, [styles]);
    restoreSpaces();
  }

  /** For the author, where there is no figure to tell or nothing that a reader could do. */
  protected warn(name: string, fault: string): void {
    console.warn(`<${this.localName} ${name}="${this.getAttribute(name) ?? ""}"> ${fault}`);
  }

  /** Runs once the figure that it is `for` shows a scene. A slip in the phrase is reported there. */
  protected async withScene(use: (scene: Scene, figure: TenStepsElement) => unknown): Promise<void> {
    const figure = (this.getRootNode() as Document).getElementById?.(
      this.getAttribute("for") ?? "",
    ) as TenStepsElement | null;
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
  constructor() {
    super();
    for (const type of ["pointerenter", "focus", "click"])
      this.addEventListener(type, () => this.#light(true));
    this.addEventListener("blur", () => this.#light(false));
    // A finger leaves as it lifts, so its highlight stays until the focus moves on.
    this.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || this.#light(false));
    this.addEventListener("click", () => this.#play());
    this.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      event.stopPropagation();
      this.click();
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.hasAttribute("role")) this.setAttribute("role", "button");
    if (!this.hasAttribute("tabindex")) this.tabIndex = 0;
  }

  #light(isOn: boolean): void {
    const dials = this.getAttribute("highlight");
    if (dials === null) return;
    void this.withScene(({ host }, figure) => {
      figure.highlight(isOn ? dials : null);
      if (isOn && this.matches(":focus")) host.say(host.highlighted.join("; "));
    });
  }

  #play(): void {
    const what = this.getAttribute("play")?.trim().toLowerCase();
    void this.withScene(async (outer, figure) => {
      figure.scrollIntoView({ block: "nearest", behavior: outer.host.reducedMotion ? "auto" : "smooth" });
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
  static readonly observedAttributes = ["for", "name"];
  #listeners?: AbortController;
  #known?: { of: string; facts: Facts };

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listeners = new AbortController();
    const follow = ({ target }: Event): unknown =>
      (target as Element).id === this.getAttribute("for") && this.#show();
    for (const type of ["ten-steps-change", "ten-steps-frame"])
      this.getRootNode().addEventListener(type, follow, { signal: this.#listeners.signal });
    this.#show();
  }

  disconnectedCallback(): void {
    this.#listeners?.abort();
    this.#known?.facts.stop();
  }

  attributeChangedCallback(): void {
    if (this.isConnected) this.#show();
  }

  #show(): void {
    void this.withScene(async (_, figure) => {
      const [{ Facts }] = await Promise.all([import("../parts/scene/facts.js"), loadPart("core")]);
      const scene = sceneIn(figure)?.innermost;
      if (!scene) return;
      const of = JSON.stringify([scene.clicksInHand, { ...scene.describe(), turn: "" }]);
      if (this.#known?.of !== of) {
        this.#known?.facts.stop();
        this.#known = { of, facts: new Facts(scene, () => this.#show(), scene.clicksInHand) };
      }
      const name = `{${this.getAttribute("name")?.trim()}}`;
      const value = this.#known.facts.fill(name);
      // A name that is not known leaves the author's own text.
      if (value === name) this.warn("name", "is not one of the names in docs/formats.md");
      else if (value !== this.textContent) this.textContent = value;
    });
  }
}

export function defineProse(): void {
  if (customElements.get("ten-steps-cue")) return;
  customElements.define("ten-steps-cue", Cue);
  customElements.define("ten-steps-value", Value);
}
