import { explain, inField } from "../../parts/language/problems.js";
import { readChoice, refuseAttribute } from "../../parts/scene/attributes.js";
import type { Host } from "../../parts/scene/host.js";
import { type Cause, Scene } from "../../parts/scene/scene.js";
import { described } from "../../parts/storage/description.js";
import { download, type MadeFile } from "../../parts/storage/files.js";
import { labelOf, type Shelf } from "../../parts/storage/shelf.js";
import { engine, type Sandpile } from "../../wasm/engine.js";
import { type Answer, answerOf, type Problem, problemOf } from "../../wasm/problem.js";
import { runOnce } from "../../wasm/runner.js";
import { Avalanche, type Drop, TALLEST_HEAP } from "./avalanche.js";
import { Computation, type Kind } from "./computation.js";
import { type Attributes, type Counted, readCounted, readDrops } from "./drops.js";
import { refuse, sandText } from "./strings.js";
import { Viewport } from "./viewport.js";

export const PALETTES = ["identity", "pile", "safe"] as const;
/** Adding the identity takes time as the fourth power of the side. */
export const WIDEST_SUM = 600;
/** How long a demonstration shows its pile before it adds the identity. */
const LOOK_SECONDS = 2.5;
/** A drag or a pinch is one choice, made when it has stood still for this long. */
const STEERING_MILLISECONDS = 250;
const USUAL_SIDE = "198";

/** The identity of a large square, or the pile that grains on one point settle into. */
export class Sandpiles extends Scene {
  computation!: Computation;
  /** The form, as far as it has been filled in. */
  typed: { kind: Kind; size: string } = { kind: "identity", size: "" };
  problem?: Problem;
  avalanche?: Avalanche;
  /** The last PNG, with what it was made of. */
  saved?: { file: MadeFile; pile: Sandpile; palette: string };
  readonly viewport = new Viewport();
  private chosenPalette?: (typeof PALETTES)[number];
  drops: Drop[] = [];
  counted: Counted = { together: 1 };
  /** Whether the sum under way was asked for. A demonstration's is made again when it is next opened. */
  private keepsSum = false;
  demonstrates = false;
  private secondsToSum?: number;
  private isPainted = true;
  private steering?: ReturnType<typeof setTimeout>;

  constructor(description: Attributes, host: Host, shelf: Shelf) {
    super(host, shelf.work(labelOf("sandpiles", description)));
    this.begin(description);
  }

  get palette(): string {
    return this.chosenPalette ?? this.computation.kind;
  }

  get zoomed(): boolean {
    return this.viewport.width < 1;
  }

  get picture(): Sandpile | undefined {
    return this.avalanche?.pile ?? this.computation.pile ?? this.computation.preview;
  }

  get status(): string {
    const { host, computation, avalanche, picture } = this;
    const { pile, progress, kind, size } = computation;
    const text = sandText[host.language];
    if (progress !== undefined) return text.working(Math.floor(progress * 100));
    if (!pile) return picture ? text.stoppedAt(picture.side) : text.stopped;
    if (avalanche?.unchanged) return text.unchanged(avalanche.topplings);
    if (avalanche) return (avalanche.cause === "add" ? text.adding : text.avalanche)(avalanche.topplings);
    return kind === "pile"
      ? text.pile(size, pile.topplings ?? 0, pile.side)
      : text.identity(size, pile.grains);
  }

  draw(kind: Kind, typed: string): void {
    const size = { [kind === "pile" ? "grains" : "size"]: typed };
    const { error } = answerOf(() =>
      this.replace({ ...described({ palette: this.chosenPalette }), ...size }),
    );
    if (error) this.fail({ ...error, field: undefined });
  }

  stop(): void {
    this.computation.stop();
    this.host.say(this.status);
  }

  setPalette(name: string): void {
    this.chosenPalette = readChoice("palette", name, PALETTES);
    this.chose();
  }

  pan(across: number, down: number): void {
    this.viewport.pan(across, down);
    this.steered();
  }

  zoom(factor: number, across?: number, down?: number): void {
    this.viewport.zoom(factor, this.picture?.side ?? 1, across, down);
    this.steered();
  }

  tap(across: number, down: number): void {
    const { size } = this.computation;
    const cell = (share: number): number => Math.max(0, Math.min(size - 1, Math.floor(share * size)));
    // Close up, one toppling can be followed. From afar it takes a heap to show.
    const height = Math.min(TALLEST_HEAP, Math.max(4, Math.round(this.viewport.width * size) - 12));
    const [left, top] = this.viewport.at(across, down);
    this.secondsToSum = undefined;
    this.disturb((avalanche) => {
      if (avalanche.moving && avalanche.cause === "add") return;
      this.drops.push(avalanche.tip(cell(top), cell(left), height));
      this.counted = { together: avalanche.together };
      this.moved("");
    });
  }

  addIdentity(isAskedFor = true): void {
    [this.secondsToSum, this.keepsSum] = [undefined, isAskedFor];
    if (this.computation.size > WIDEST_SUM) this.fail(refuse("TooWideToAdd", WIDEST_SUM));
    else this.disturb((avalanche) => avalanche.moving || avalanche.addIdentity());
  }

  togglePause(): void {
    this.avalanche?.togglePause();
    this.host.redraw();
  }

  savePng(): void {
    const { picture: pile, palette } = this;
    const name = `${this.computation.kind}-${this.computation.size}.png`;
    if (!pile) return;
    const done = ({ value, error }: Answer<Uint8Array>): void => {
      if (error) this.fail(error);
      if (value) this.saved = { file: download(name, "image/png", value), pile, palette };
      this.host.redraw();
    };
    runOnce("png", { pile, palette }, { done });
  }

  /** A large picture takes several frames to paint, and toppling waits for them. */
  painted(isPainted: boolean, failure?: Problem): void {
    this.isPainted = isPainted || failure !== undefined;
    this.problem ??= failure;
  }

  override prepareToPrint(atEnd: boolean): void {
    this.computation.finishAtOnce();
    this.avalanche?.settle();
    if (!atEnd || this.secondsToSum === undefined) return;
    this.addIdentity();
    this.avalanche?.settle();
  }

  override showEnd(): void {
    this.secondsToSum &&= 0;
  }

  override finish(): void {
    this.avalanche?.hurry();
    this.host.redraw();
  }

  override restart(): void {
    this.replace(described({ ...this.describe(), drops: "", together: "", summed: "" }));
  }

  /** Scars the identity first, so that what comes back is plainly not the identity itself. */
  override autoplay(): void {
    const { size } = this.computation;
    if (!this.demonstrates || this.isResumed || size > WIDEST_SUM) return;
    const cell = (share: number): number => Math.floor(size * share);
    const scar = (share: number): Drop => [cell(share), cell(share ** 2), TALLEST_HEAP];
    if (this.drops.length === 0) this.setDrops([0.3, 0.42, 0.5, 0.61].map(scar));
    this.secondsToSum = this.host.reducedMotion ? 0 : LOOK_SECONDS;
  }

  override advance(seconds: number): boolean {
    // Only an element in view gets frames, so one far down a page costs nothing.
    this.computation.start();
    if (!this.computation.pile) return !this.isPainted;
    if (this.secondsToSum !== undefined && !this.avalanche?.moving) this.secondsToSum -= seconds;
    if ((this.secondsToSum ?? 1) <= 0 && !this.avalanche?.moving) this.addIdentity(false);
    const { avalanche } = this;
    const hasToppled = this.isPainted && avalanche?.advance(seconds * this.host.speed);
    if (hasToppled && avalanche && !avalanche.moving) this.cameToRest(avalanche);
    const toppling = avalanche?.moving === true && !avalanche.paused;
    return hasToppled || !this.isPainted || toppling || this.secondsToSum !== undefined;
  }

  describe(): Attributes {
    const { kind, size } = this.computation;
    return described({
      size: kind === "identity" && size,
      grains: kind === "pile" && size,
      palette: this.chosenPalette,
      show: this.demonstrates && "add",
      drops: this.drops.join(" "),
      together: this.counted.together > 1 && this.counted.together,
      summed: this.counted.summed,
      view: this.viewport.describe(),
    });
  }

  override rest(): void {
    clearTimeout(this.steering);
    this.computation?.rest();
  }

  override dispose(): void {
    this.rest();
    this.avalanche?.free();
    this.avalanche = undefined;
  }

  protected restore(description: Attributes, cause: Cause): void {
    const { size, grains, palette, show, view } = description;
    const chosenPalette = palette === undefined ? undefined : readChoice("palette", palette, PALETTES);
    const demonstrates = readChoice("show", show, ["picture", "add"]) === "add";
    if (grains !== undefined && (size !== undefined || demonstrates))
      refuseAttribute("grains", refuse("PileWithSize"));
    const { Drawing } = engine.piles;
    const kind = grains === undefined ? "identity" : "pile";
    const number =
      grains === undefined
        ? inField("size", () => Drawing.check({ side: size ?? USUAL_SIDE }))
        : Drawing.check({ grains });
    const dropped = readDrops(description, kind === "identity" ? number : 0);
    const counted = readCounted(description, dropped);
    const isSameCount = counted.together === this.counted.together && counted.summed === this.counted.summed;
    const before: Computation | undefined = this.computation;
    const isSamePicture = kind === before?.kind && number === before.size;
    // Undo and another tab leave the view where it is, for as long as it is of the same picture.
    if (cause === "open" || !isSamePicture) this.viewport.restore(view);
    [this.chosenPalette, this.demonstrates] = [chosenPalette, demonstrates];
    this.problem = this.secondsToSum = undefined;
    if (!isSamePicture || (!before.pile && before.progress === undefined)) {
      this.dispose();
      this.computation = new Computation(kind, number, {
        news: () => this.host.redraw(),
        end: (error) => this.computed(error),
      });
    }
    this.typed = { kind, size: String(number) };
    this.counted = counted;
    if (dropped.length === 0 || !isSameCount || dropped.join(" ") !== this.drops.join(" "))
      this.setDrops(dropped);
  }

  private setDrops(drops: Drop[]): void {
    this.avalanche?.free();
    [this.drops, this.avalanche] = [drops, undefined];
    const { together, summed } = this.counted;
    if (drops.length > 0 || summed !== undefined)
      this.withAvalanche((avalanche) => avalanche.repeat(drops, together, summed));
  }

  private cameToRest({ cause, unchanged, topplings }: Avalanche): void {
    if (cause === "add" && unchanged && this.keepsSum) {
      this.counted = { together: 1, summed: topplings };
      this.chose(this.status);
    } else this.host.say(this.status);
  }

  private computed(error?: Problem): void {
    this.setDrops(this.drops);
    if (error) this.fail(error);
    else this.host.say(this.status);
  }

  private steered(): void {
    clearTimeout(this.steering);
    this.steering = setTimeout(() => this.chose(), STEERING_MILLISECONDS);
    this.remember();
    this.host.redraw();
  }

  private disturb(change: (avalanche: Avalanche) => unknown): void {
    this.problem = undefined;
    this.withAvalanche(change);
    this.host.redraw();
  }

  private withAvalanche(change: (avalanche: Avalanche) => unknown): void {
    const { pile, kind } = this.computation;
    if (!pile || kind !== "identity") return;
    try {
      this.avalanche ??= new Avalanche(pile, () => this.host.reducedMotion);
      change(this.avalanche);
    } catch (error) {
      this.problem = problemOf(error);
    }
  }

  private fail(problem: Problem): void {
    this.problem = problem;
    this.host.say(explain(problem, this.host.language));
  }
}
