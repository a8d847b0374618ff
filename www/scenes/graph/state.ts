import { explain } from "../../parts/language/problems.js";
import { Reel } from "../../parts/playback/reel.js";
import { readChoice, readChoices, readGroups } from "../../parts/scene/attributes.js";
import type { Host } from "../../parts/scene/host.js";
import { type Cause, Scene } from "../../parts/scene/scene.js";
import { type Description, described } from "../../parts/storage/description.js";
import { unlessOtherKind } from "../../parts/storage/file-kind.js";
import { labelOf, type Shelf } from "../../parts/storage/shelf.js";
import {
  type Fired,
  type FiringOutcome,
  type GraphReading,
  type ListedPile,
  loadPart,
  type NetworkFrame,
  type NetworkMove,
  type Tour,
} from "../../wasm/engine.js";
import { type Answer, type Problem, problemOf } from "../../wasm/problem.js";
import { runOnce } from "../../wasm/runner.js";
import type { PileQuestion } from "../../wasm/tasks.js";
import type { Point } from "./layout.js";
import { afterAll, describePosition, edited, type Position, readPosition } from "./position.js";
import { PRESETS, type Preset } from "./presets.js";
import { readingOf, statusOf } from "./status.js";
import { refuse } from "./strings.js";

export const TOOLS = ["fire", "graphs", "edit", "matrices", "group", "shortcut", "rotors"] as const;

type Source = Partial<Record<"graph" | "format" | "undirected" | "sink", string>>;

/** Chips and rotors on any graph. */
export class ChipFiring extends Scene {
  override readonly reel: Reel;
  position!: Position;
  tool!: (typeof TOOLS)[number];
  /** Whether a tap on a vertex fires it, and in the editor whether a tap erases. Otherwise both add. */
  tapFires = false;
  erasing = false;
  selected?: number;
  /** What has been typed and not yet used. */
  typed: { graph?: string; chips?: string } = {};
  /** The text that the graph was read from, and the choices that it was read with, until the graph changes. */
  source: Source = {};
  /** How it was read. */
  reading?: GraphReading;
  problem?: Problem;
  /** How the last stabilising ended, if it did not end stable. */
  outcome?: FiringOutcome;
  /** The recurrent pile whose powers are being stepped through, by its place in the list. */
  power?: { index: number; exponent: number };
  private asked?: { key: string; cancel?: () => void };
  private toured: Answer<Tour> = {};
  private cancelFiring?: () => void;

  constructor(description: Description, host: Host, shelf: Shelf) {
    super(host, shelf.work(labelOf("graph", description)));
    this.reel = new Reel(host);
    this.begin(description);
  }

  /** What is on screen. */
  get frame(): NetworkFrame {
    const { frames } = this.position;
    return (frames[Math.floor(this.reel.position)] ?? frames.at(-1)) as NetworkFrame;
  }

  get canRestart(): boolean {
    const { pile, fired, rotors } = this.work.scene ?? {};
    return Boolean(pile ?? fired ?? rotors);
  }

  /** Whether a pile too large to fire wave by wave is being solved. */
  get solving(): boolean {
    return this.cancelFiring !== undefined;
  }

  /** The group's facts. `fresh` is false while they are still those of an earlier position. */
  tour(): Answer<Tour> & { fresh: boolean } {
    const key = JSON.stringify(this.question);
    if (this.asked?.key !== key) {
      this.asked?.cancel?.();
      const done = (answer: Answer<Tour>): void => {
        [this.asked, this.toured] = [{ key }, answer];
        this.host.redraw();
      };
      this.asked = { key, cancel: runOnce(loadPart("full"), "tour", this.question, { done }) };
    }
    return { ...this.toured, fresh: !this.asked.cancel };
  }

  /** Changes what is chosen, and nothing on the graph. */
  choose(choice: Partial<Pick<ChipFiring, "tool" | "tapFires" | "erasing" | "selected">>): void {
    Object.assign(this, { selected: undefined, problem: undefined }, choice);
    this.chose();
  }

  tapVertex(vertex: number): void {
    const { selected, tool } = this;
    if (tool !== "edit")
      this.make({ do: tool === "rotors" ? "route" : this.tapFires ? "fire" : "addChip", vertex });
    else if (selected === undefined) this.choose({ selected: vertex });
    else if (this.erasing && selected === vertex) this.edit({ do: "removeVertex", vertex });
    else this.edit({ do: this.erasing ? "removeEdge" : "addEdge", vertex: selected, to: vertex });
  }

  tapEdge(vertex: number, to: number): void {
    if (this.tool === "edit" && this.erasing) this.edit({ do: "removeEdge", vertex, to });
  }

  tapEmpty(place: Point): void {
    if (this.tool !== "edit") return;
    if (this.selected === undefined && !this.erasing) this.edit({ do: "addVertex" }, place);
    else this.choose({});
  }

  make(move: NetworkMove, then: NetworkMove[] = [], power?: ChipFiring["power"]): void {
    this.attempt(() => {
      const network = afterAll(this.position.network.after(move), then);
      const { frames, outcome } = network.takeRun();
      const pile = move.do === "setChips" ? network.chipsText() : this.position.pile;
      this.arrive({ ...this.position, network, frames, pile }, 0, outcome);
      this.power = power;
      this.moved();
    });
  }

  edit(move: NetworkMove, place?: Point): void {
    this.attempt(() => {
      this.arrive(edited(this.position, move, place));
      this.moved();
    });
  }

  load(graph: string, chips = ""): void {
    this.attempt(() => {
      this.arrive(readPosition({ graph, chips }, this.position));
      this.moved();
    });
  }

  /** Reads what was typed, or reads the last text again another way. Choices that suited one text are not put on the next. */
  read(choice: Source = {}): void {
    const graph = choice.graph ?? this.typed.graph ?? this.source.graph ?? this.position.graph.text;
    const isNew = choice.graph !== undefined || (this.reading && graph !== this.source.graph);
    const source = { ...described({ ...(!isNew && this.source), ...choice }), graph };
    [this.source, this.reading, this.typed] = [source, undefined, {}];
    this.attempt(() => {
      if (!graph.trim()) throw refuse("NoGraph");
      this.arrive(readPosition({ ...source, chips: "" }, this.position));
      [this.source, this.reading] = [source, this.position.network.reading()];
      this.moved(readingOf(this));
    });
  }

  async open(file: Promise<string>): Promise<void> {
    try {
      this.read({ graph: await file.then(unlessOtherKind) });
    } catch (error) {
      this.problem = problemOf(error);
      this.host.redraw();
    }
  }

  /** The least that is a graph: one vertex and a sink, not joined. */
  startBlank(): void {
    this.replace({ graph: '{"a":{},"s":{},"sink":"s"}', places: "50,14 50,86", show: "edit" });
  }

  loadPreset(name: Preset): void {
    this.tool = "fire";
    this.load(PRESETS[name][0], PRESETS[name][1]);
  }

  /** Shows a recurrent pile, or adds it once more and fires. */
  raise({ text: counts }: ListedPile, index: number, exponent: number): void {
    if (exponent === 1) this.make({ do: "setChips", counts }, [], { index, exponent });
    else this.make({ do: "addChips", counts }, [{ do: "fireAll" }], { index, exponent });
  }

  stopSolving(): void {
    this.cancelFiring?.();
    this.cancelFiring = undefined;
    this.host.redraw();
  }

  /** Keeps the graph, and goes back to the chips that were last set. */
  override restart(): void {
    const { graph, places, show, tap } = this.describe();
    this.replace({ ...described({ graph, places, show, tap }), chips: this.position.pile });
  }

  override autoplay(): void {
    if (!this.isResumed && this.tool === "fire" && this.frame.ready.includes(true))
      this.make({ do: "fireAll" });
  }

  override finish(): void {
    this.reel.skip();
  }

  override advance(seconds: number): boolean {
    return this.reel.advance(seconds);
  }

  describe(): Description {
    const { tool, tapFires, erasing, power } = this;
    return described({
      ...describePosition(this.position),
      show: tool !== "fire" && tool,
      tap: [tapFires && "fire", erasing && "erase"].filter(Boolean).join(" "),
      power: power && `${power.index + 1},${power.exponent}`,
    });
  }

  override rest(): void {
    this.asked?.cancel?.();
    this.cancelFiring?.();
    this.asked = this.cancelFiring = undefined;
  }

  override dispose(): void {
    this.rest();
    this.position.network.free();
  }

  protected override record(): Description {
    const { source, reading } = this;
    return described({ ...this.describe(), read: reading && JSON.stringify([source, reading]) });
  }

  protected restore(description: Description, cause: Cause): void {
    const tool = readChoice("show", description.show, TOOLS);
    const taps = readChoices("tap", description.tap ?? "", ["fire", "erase"]);
    const [[number = 0, exponent = 1] = []] = readGroups("power", description.power ?? "", "2,3");
    this.arrive(readPosition(description, this.position));
    const { graph, format, undirected, sink } = description;
    const reading = this.position.network.reading();
    if (graph !== this.position.graph.text && reading.form !== "arrows")
      [this.source, this.reading] = [described({ graph, format, undirected, sink }), reading];
    if (description.read) [this.source, this.reading] = JSON.parse(description.read);
    this.toured = {};
    this.power = number > 0 ? { index: number - 1, exponent } : undefined;
    // Undo and another tab change the graph and leave the tool in hand.
    if (cause === "open")
      [this.tool, this.tapFires, this.erasing] = [tool, taps.includes("fire"), taps.includes("erase")];
  }

  protected override summary(): string {
    return statusOf(this, true);
  }

  private get question(): PileQuestion {
    return { graph: this.position.graph.text, chips: this.position.network.chipsText() };
  }

  private attempt(change: () => void): void {
    try {
      change();
    } catch (error) {
      [this.problem, this.selected] = [problemOf(error), undefined];
      this.host.say(explain(this.problem, this.host.language));
    }
  }

  private arrive(
    position: Position,
    from = Number.POSITIVE_INFINITY,
    outcome: FiringOutcome = "stable",
  ): void {
    if (position.graph !== this.position?.graph)
      [this.toured, this.source, this.reading] = [{}, {}, undefined];
    this.position?.network.free();
    this.position = position;
    this.cancelFiring?.();
    this.cancelFiring = this.problem = this.selected = this.power = undefined;
    this.typed = {};
    this.outcome = outcome === "never-stabilizes" ? outcome : undefined;
    if (outcome === "undecided") this.solveTheRest();
    this.reel.load(position.frames.length - 1, from);
  }

  /** The waves that are shown did not finish it, so a worker does, as part of the same move. */
  private solveTheRest(): void {
    const done = ({ value, error }: Answer<Fired>): void => {
      const { position } = this;
      [this.cancelFiring, this.problem] = [undefined, error];
      this.attempt(() => {
        if (!value) return;
        const network = position.network.after({ do: "makeFirings", counts: value.firings });
        position.network.free();
        Object.assign(position, {
          network,
          frames: [...position.frames.slice(0, -1), ...network.takeRun().frames],
        });
        this.outcome = value.outcome === "stable" ? undefined : value.outcome;
      });
      this.chose(this.summary());
    };
    this.cancelFiring = runOnce(loadPart("full"), "stabilize", this.question, { done });
  }
}
