import { errorOf } from "../../wasm/problem.js";
import type { Language } from "../language/language.js";
import { Sound } from "../playback/sound.js";
import type { Catalogue, OuterHost } from "../scene/kind.js";
import type { Scene } from "../scene/scene.js";
import type { Description } from "../storage/description.js";
import { Shelf } from "../storage/shelf.js";
import { NOT_YET, type Painter } from "./painter.js";

export interface SittingOptions {
  language: Language;
  theme: "light" | "dark";
  /** Whether to show how it ends once it has played by itself. */
  atEnd?: boolean;
  signal?: AbortSignal;
  onProgress?(share: number): void;
}

/** A scene that is opened only to have its picture taken. Nothing shows it, and nothing of it is saved. */
export class Sitting {
  scene!: Scene;
  painter!: Painter<Scene>;
  /** Of the scene that is pictured, which may be one inside that asked for. */
  description!: Description;
  private wake?: () => void;
  private readonly host: OuterHost;

  constructor(
    private readonly scenes: Catalogue,
    private readonly options: SittingOptions,
  ) {
    const redraw = (): void => this.wake?.();
    const { language, theme } = options;
    this.host = {
      ...{
        scenes,
        language,
        theme,
        site: undefined,
        speed: 1,
        sound: new Sound(() => false),
        highlighted: [],
      },
      ...{ reducedMotion: false, hasArrowKeys: false, inFrame: false, ownsPage: false },
      ...{ isTiny: false, isBare: false, isPrinting: false, shows: () => true },
      ...{
        redraw,
        redrawSoon: redraw,
        changed: redraw,
        say: redraw,
        notify: redraw,
        toggleFullScreen() {},
        share() {},
      },
    };
  }

  /** A scene with no painter of its own is pictured by the one that it shows. */
  async open(description: Description): Promise<void> {
    const { scenes, options } = this;
    const [code] = await Promise.all([scenes.kindOf(description.mode).picture?.(), scenes.load(description)]);
    options.signal?.throwIfAborted();
    const scene = scenes.open(description, this.host, new Shelf())?.scene as Scene;
    this.close();
    [this.scene, this.description] = [scene, description];
    await scene.arrival;
    if (code) {
      this.painter = code.painter;
      await this.painter.prepare?.(scene);
      if (!options.atEnd) return;
      scene.autoplay();
      scene.showEnd();
      return;
    }
    const shown = scene.shown();
    if (!shown) throw errorOf({ code: "NotFetched", details: [description.mode] });
    await this.open(shown);
  }

  /** Does some painting, and again each time that an answer comes, until it lacks none. */
  async paint<T>(work: () => T): Promise<T> {
    const { signal, onProgress } = this.options;
    for (;;) {
      signal?.throwIfAborted();
      try {
        return work();
      } catch (error) {
        if (error !== NOT_YET) throw error;
      }
      const share = this.painter.progress?.(this.scene);
      if (share !== undefined) onProgress?.(share);
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        signal?.addEventListener("abort", () => resolve(), { once: true });
      });
    }
  }

  close(): void {
    this.scene?.dispose();
  }
}
