import type { VNode } from "preact";
import { Drawing, type Sandpile, type SandpileOptions } from "../../generated/full.js";
import { explain, Refusal, type Translated } from "../../parts/language/language.js";
import { inAttribute, readChoice } from "../../parts/scene/attributes.js";
import type { Description, Host } from "../../parts/scene/host.js";
import type { Scene } from "../../parts/scene/scene.js";
import { download } from "../../parts/storage/files.js";
import { loadEngine } from "../../wasm/full.js";
import { Job } from "../../wasm/job.js";
import type { DrawingNews } from "../../wasm/jobs/sandpiles.js";
import { Avalanche } from "./avalanche.js";
import { type Steered, steer } from "./gestures.js";
import { Painter } from "./painter.js";
import { sandpilesView, statusOf } from "./view.js";
import { Viewport } from "./viewport.js";

export const PALETTES = ["identity", "pile", "safe"] as const;
/** Adding the identity takes time as the fourth power of the side. */
export const WIDEST_SUM = 600;
const TALLEST_HEAP = 240;
/** How long a demonstration shows its pile before it adds the identity. */
const LOOK_SECONDS = 2.5;
const USUAL_SIDE = "198";

export type Kind = "identity" | "pile";

/** The identity of a large square, or the pile that grains on one point settle into. */
export class Sandpiles implements Scene, Steered {
  kind: Kind = "identity";
  /** The side or the grains. */
  size = 0;
  /** The form, as far as it has been filled in. */
  typed: { kind: Kind; size: string } = { kind: "identity", size: "" };
  chosenPalette?: (typeof PALETTES)[number];
  /** The finished picture. */
  pile?: Sandpile;
  /** The share done, while it is being worked out. */
  progress?: number;
  problem?: Translated;
  avalanche?: Avalanche;
  readonly viewport = new Viewport();
  private preview?: Sandpile;
  private readonly painter = new Painter();
  private readonly demonstrates: boolean;
  private playWhenDone = false;
  private secondsToSum?: number;
  /** Whether to start work when next on a page. */
  private wanted = true;
  private job?: Job<DrawingNews, Sandpile>;
  private canvas?: HTMLCanvasElement;
  private listeners?: AbortController;

  constructor(
    { size, grains, palette, show }: Description,
    readonly host: Host,
  ) {
    if (palette !== undefined) this.chosenPalette = readChoice("palette", palette, PALETTES);
    this.demonstrates = readChoice("show", show, ["picture", "add"]) === "add";
    if (grains !== undefined && (size !== undefined || this.demonstrates))
      throw new Refusal(
        'grains: a pile has no size and no show="add"',
        'grains：沙堆不能再指定 size 或 show="add"',
      );
    if (grains === undefined) inAttribute("size", () => this.choose("identity", size ?? USUAL_SIDE));
    else this.choose("pile", grains);
  }

  get palette(): string {
    return this.chosenPalette ?? this.kind;
  }

  get zoomed(): boolean {
    return this.viewport.width < 1;
  }

  get takesWheel(): boolean {
    return this.host.ownsPage;
  }

  get shown(): Sandpile | undefined {
    return this.avalanche?.pile ?? this.pile ?? this.preview;
  }

  get painting(): boolean {
    return this.painter.painting;
  }

  /** Follows the canvas onto the page and off it. */
  readonly attach = (canvas: HTMLCanvasElement | null): void => {
    this.listeners?.abort();
    this.canvas = canvas ?? undefined;
    if (!canvas) return;
    this.listeners = new AbortController();
    const observer = new ResizeObserver(() => this.paint());
    observer.observe(canvas);
    this.listeners.signal.addEventListener("abort", () => observer.disconnect());
    steer(canvas.parentElement ?? canvas, this, this.listeners.signal);
  };

  draw(kind: Kind, size: string): void {
    try {
      this.choose(kind, size);
      this.host.changed("");
    } catch (error) {
      this.fail(explain(error));
    }
  }

  stop(): void {
    this.job?.cancel();
    this.job = this.progress = undefined;
    this.wanted = false;
    this.announce();
  }

  setPalette(name: string): void {
    this.chosenPalette = readChoice("palette", name, PALETTES);
    this.repaint();
    this.host.changed("");
  }

  pan(across: number, down: number): void {
    this.viewport.pan(across, down);
    this.host.redraw();
  }

  zoom(factor: number, across?: number, down?: number): void {
    this.viewport.zoom(factor, this.shown?.side ?? 1, across, down);
    this.host.redraw();
  }

  tap(across: number, down: number): void {
    const cell = (share: number): number =>
      Math.max(0, Math.min(this.size - 1, Math.floor(share * this.size)));
    // Close up, one toppling can be followed. From afar it takes a heap to show.
    const height = Math.min(TALLEST_HEAP, Math.max(4, Math.round(this.viewport.width * this.size) - 12));
    const [left, top] = this.viewport.at(across, down);
    this.disturb(
      (avalanche) =>
        (avalanche.moving && avalanche.cause === "add") || avalanche.tip(cell(top), cell(left), height),
    );
  }

  addIdentity(): void {
    if (this.size <= WIDEST_SUM) this.disturb((avalanche) => avalanche.moving || avalanche.addIdentity());
  }

  togglePause(): void {
    if (this.avalanche) this.avalanche.paused = !this.avalanche.paused;
    this.host.redraw();
  }

  finish(): void {
    if (this.avalanche) this.avalanche.hurried = true;
    this.host.redraw();
  }

  savePng(): void {
    const name = `${this.kind}-${this.size}.png`;
    new Job<never, Uint8Array<ArrayBuffer>>(
      loadEngine(),
      { job: "png", options: { pile: this.shown, palette: this.palette } },
      {
        news() {},
        done: ({ value, error }) => (value ? download(name, "image/png", value) : error && this.fail(error)),
      },
    );
  }

  restart(): void {
    this.avalanche?.free();
    this.avalanche = this.secondsToSum = undefined;
    this.repaint();
    this.announce();
  }

  autoplay(): void {
    this.playWhenDone = this.demonstrates;
  }

  advance(seconds: number): boolean {
    // Only an element in view gets frames, so one far down a page costs nothing.
    if (this.wanted) this.start();
    if (this.secondsToSum !== undefined) this.secondsToSum -= seconds;
    if ((this.secondsToSum ?? 1) <= 0) this.addIdentity();
    const { avalanche } = this;
    let painting = false;
    this.guard(() => {
      painting = this.painter.paintStrip();
    });
    if (!painting && avalanche?.advance(seconds * this.host.speed)) {
      this.repaint();
      if (!avalanche.moving) this.announce();
    }
    const toppling = avalanche?.moving === true && (!avalanche.paused || avalanche.hurried);
    return this.painter.painting || toppling || this.secondsToSum !== undefined;
  }

  view(): VNode {
    queueMicrotask(() => this.paint());
    return sandpilesView(this);
  }

  describe(): Description {
    return {
      [this.kind === "pile" ? "grains" : "size"]: String(this.size),
      ...(this.chosenPalette && { palette: this.chosenPalette }),
    };
  }

  rest(): void {
    this.job?.cancel();
    this.wanted ||= this.job !== undefined;
    this.job = undefined;
  }

  dispose(): void {
    this.rest();
    this.avalanche?.free();
    this.painter.release();
  }

  private get options(): SandpileOptions {
    return this.kind === "pile" ? { grains: this.size } : { side: this.size };
  }

  /** Throws, and changes nothing, if the size is no good. */
  private choose(kind: Kind, typed: string): void {
    const size = Drawing.check(kind === "pile" ? { grains: typed } : { side: typed });
    this.dispose();
    [this.kind, this.size, this.typed, this.wanted, this.progress] = [
      kind,
      size,
      { kind, size: String(size) },
      true,
      0,
    ];
    this.pile = this.preview = this.avalanche = this.problem = this.secondsToSum = undefined;
    this.viewport.fit();
  }

  private start(): void {
    this.wanted = false;
    this.job = new Job<DrawingNews, Sandpile>(
      loadEngine(),
      { job: "draw", options: this.options },
      {
        news: ({ progress, preview }) => {
          [this.progress, this.preview] = [progress, preview ?? this.preview];
          if (preview) this.repaint();
          this.host.redraw();
        },
        done: ({ value, error }) => {
          this.job = this.progress = undefined;
          if (error) return this.fail(error);
          [this.pile, this.preview] = [value, undefined];
          this.repaint();
          if (this.playWhenDone) this.demonstrate();
          this.announce();
        },
      },
    );
  }

  /** Scars the identity first, so that what comes back is plainly not the identity itself. */
  private demonstrate(): void {
    this.playWhenDone = false;
    if (this.size > WIDEST_SUM) return;
    this.disturb((avalanche) => {
      for (const share of [0.3, 0.42, 0.5, 0.61])
        avalanche.tip(Math.floor(this.size * share), Math.floor(this.size * share ** 2), TALLEST_HEAP);
      avalanche.hurried = true;
      while (avalanche.moving) avalanche.advance(0);
    });
    this.secondsToSum = this.host.reducedMotion ? 0 : LOOK_SECONDS;
  }

  private disturb(change: (avalanche: Avalanche) => unknown): void {
    const { pile } = this;
    this.secondsToSum = undefined;
    if (!pile || this.kind !== "identity") return;
    this.problem = undefined;
    this.guard(() => {
      this.avalanche ??= new Avalanche(pile);
      change(this.avalanche);
      if (this.host.reducedMotion) this.avalanche.hurried = true;
      if (!this.host.reducedMotion || !this.avalanche.moving) this.repaint();
    });
    this.host.redraw();
  }

  private repaint(): void {
    this.guard(() => this.shown && this.painter.show(this.shown, this.palette));
  }

  private paint(): void {
    if (this.canvas) this.painter.draw(this.canvas, this.viewport);
  }

  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.problem = explain(error);
    }
  }

  private fail(problem: Translated): void {
    this.problem = problem;
    this.host.say(problem[this.host.language]);
  }

  private announce(): void {
    this.host.say(statusOf(this));
  }
}
