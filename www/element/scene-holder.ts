import { readAttribute, readFlag } from "../parts/scene/attributes.js";
import type { Opened, OuterHost, SceneKind } from "../parts/scene/kind.js";
import type { Scene } from "../parts/scene/scene.js";
import { refuse } from "../parts/scene/strings.js";
import type { Description } from "../parts/storage/description.js";
import { Shelf } from "../parts/storage/shelf.js";
import { catalogue, kindOf, loadScene, SCENE_ATTRIBUTES } from "../scenes/loader.js";
import { type Problem, problemOf } from "../wasm/problem.js";
import { blankAttribute, readSettings, SETTINGS, USUAL_SETTINGS } from "./settings.js";
import { startFailure } from "./start-failure.js";

/** Keeps a scene in step with an element's attributes, loading its code when it must. */
export class SceneHolder {
  /** What every element waits for before its first scene. */
  static prepare?: () => Promise<unknown>;

  kind: SceneKind = kindOf(undefined);
  settings = USUAL_SETTINGS;
  /** Why there is no scene. */
  problem?: Problem;
  /** Things to know about this scene that do not stop play, by their codes. */
  readonly notices = new Map<string, Problem>();
  /** The scene that cannot be opened until its code is here. */
  awaited?: Description;
  /** What was done under an earlier release, which stands in for the attributes. */
  carried?: Description;

  private held?: Opened;
  private shelf?: Shelf;
  private stale = true;
  /** Whether anything has been done in the scene since its attributes were set. */
  private played = false;
  private autoplays = false;
  /** The scene that is ready for the print under way. */
  private onPaper?: Scene;
  private updating?: Promise<void>;
  private interrupt?: () => void;

  constructor(
    private readonly element: HTMLElement,
    private readonly host: OuterHost,
  ) {}

  /** A slip in a setting hides the scene, and does not cost its game. */
  get opened(): Opened | undefined {
    return this.problem ? undefined : this.held;
  }

  get hasUnsavedWork(): boolean {
    return this.opened !== undefined && (this.played || this.carried !== undefined) && !this.saveName;
  }

  attributeChanged(name: string): void {
    if (!SETTINGS.includes(name)) {
      this.close();
      this.shelf = this.carried = undefined;
      this.played = false;
    }
    this.retry();
  }

  /** Turbo copies a page while the address is another's, so a copy's work is looked for again when it is shown. */
  arrived(): void {
    if (this.shelf && !this.played && this.shelf.name !== this.saveName) this.attributeChanged("save");
  }

  retry(): void {
    this.stale = true;
    this.interrupt?.();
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

  /** The scene, brought up to date with the attributes if its code is there. */
  current(): Scene | undefined {
    if (this.stale) {
      this.stale = false;
      this.problem = this.awaited = undefined;
      try {
        this.kind = kindOf(this.attribute("mode") || undefined);
        this.settings = readSettings((name) => this.attribute(name), this.kind);
        if (!this.held) this.open();
      } catch (error) {
        this.problem = problemOf(error);
      }
    }
    return this.opened?.scene;
  }

  /** Says whether the page should hear of it. What a scene does while it is being opened is no change. */
  changed(): boolean {
    const scene = this.held?.scene;
    this.played ||= scene !== undefined;
    if (scene?.inner) scene.remember();
    return scene !== undefined;
  }

  /** A scene that plays by itself is printed at its end, unless someone has taken it over. */
  prepareToPrint(): void {
    const scene = this.opened?.scene;
    if (scene === this.onPaper) return;
    this.onPaper = scene;
    scene?.prepareToPrint(this.playsItself);
  }

  /** One that the reader has yet to come to plays from its start when they do. */
  printed(isInSight: boolean): void {
    if (this.onPaper && this.playsItself && !isInSight && !this.onPaper.inner)
      this.attributeChanged("autoplay");
    this.onPaper = undefined;
  }

  /** Gives back its wasm memory now, where the shelf can bring the scene back. The rest waits for garbage collection. */
  park(): void {
    const scene = this.held?.scene;
    if (!scene || (this.played && (scene.inner || !scene.isShelved))) return;
    if (!this.played) this.shelf = undefined;
    this.close();
    this.stale = true;
  }

  private async update(): Promise<void> {
    try {
      await SceneHolder.prepare?.();
      for (this.current(); this.awaited; this.current()) await this.load(this.awaited);
    } catch (error) {
      this.current();
      [this.problem, this.awaited] = [startFailure(error) ?? problemOf(error), undefined];
      this.host.redraw();
      throw error;
    }
    this.updating = undefined;
    this.host.redraw();
  }

  /** Ends early if the attributes change, so that a slow file holds up nothing else. */
  private async load(description: Description): Promise<void> {
    this.host.redraw();
    const interrupted = new Promise<void>((resolve) => {
      this.interrupt = resolve;
    });
    try {
      await Promise.race([loadScene(description), interrupted]);
      this.stale = true;
    } catch (error) {
      if (startFailure(error)) throw error;
      [this.problem, this.awaited] = [problemOf(error), undefined];
    }
  }

  private get playsItself(): boolean {
    return !this.played && !this.carried && this.autoplays;
  }

  private get saveName(): string | undefined {
    const given = this.element.getAttribute("save");
    return given?.trim() === "" ? `${location.pathname}#${this.element.id}` : (given ?? undefined);
  }

  /** Empty where it is present and blank. */
  private attribute(name: string): string | undefined {
    const written = this.element.getAttribute(name);
    return written === null ? undefined : (readAttribute(name, written) ?? "");
  }

  private open(): void {
    const description: Description = {};
    for (const name of SCENE_ATTRIBUTES) {
      const value = this.attribute(name);
      if (value) description[name] = value;
      else if (value === "" && this.kind.flags?.includes(name)) description[name] = "true";
    }
    const field = blankAttribute((name) => this.attribute(name), this.kind);
    // The site's addresses leave some blank on purpose.
    if (field && !this.host.ownsPage) this.host.notify({ ...problemOf(refuse("Blank")), field });
    this.autoplays = readFlag("autoplay", this.attribute("autoplay"));
    this.shelf ??= new Shelf(this.saveName, (problem) => this.host.notify(problem));
    const opened = catalogue.open(this.carried ?? description, this.host, this.shelf);
    if (this.playsItself) opened?.scene.autoplay();
    // A picture of a scene shows how it ends.
    if (this.playsItself && this.element.hasAttribute("inert")) opened?.scene.showEnd();
    this.held = opened;
    if (!opened) this.awaited = this.carried ?? description;
  }

  private close(): void {
    this.held?.scene.dispose();
    this.held = undefined;
    this.notices.clear();
  }
}
