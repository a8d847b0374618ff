import { readChoice, readChoices, readGroups } from "../../parts/scene/attributes.js";
import { Exhibit } from "../../parts/scene/exhibit.js";
import type { Host } from "../../parts/scene/host.js";
import type { Cause } from "../../parts/scene/scene.js";
import { described } from "../../parts/storage/description.js";
import { unlessOtherKind } from "../../parts/storage/file-kind.js";
import { LONGEST_TEXT } from "../../parts/storage/limit.js";
import type { Shelf } from "../../parts/storage/shelf.js";
import type { Fired, FiringOutcome, ListedPile, NetworkFrame, NetworkMove } from "../../wasm/engine.js";
import { type Answer, problemOf } from "../../wasm/problem.js";
import { runOnce } from "../../wasm/runner.js";
import type { PileQuestion } from "../../wasm/tasks.js";
import { type Attributes, sourceOf } from "./attributes.js";
import { Box, type BoxRecord } from "./box.js";
import { edited, pileAfter, retyped } from "./carry.js";
import type { Point } from "./layout.js";
import { afterAll, describePosition, type Position, readGraph, readPosition } from "./position.js";
import { FILING, labelOfGraph } from "./saved.js";
import { readingOf, statusOf } from "./status.js";
import { refuse } from "./strings.js";
import { Tours } from "./tours.js";

const TOOLS = ["fire", "graphs", "edit", "matrices", "group", "shortcut", "rotors"] as const;

const OUTCOMES = ["stable", "never-stabilizes", "undecided"] as const satisfies FiringOutcome[];

/** Chips and rotors on any graph. */
export class ChipFiring extends Exhibit {
  position!: Position;
  tool!: (typeof TOOLS)[number];
  /** Whether a tap on a vertex fires it, and in the editor whether a tap erases. Otherwise both add. */
  tapFires = false;
  erasing = false;
  selected?: number;
  readonly box = new Box();
  /** How the last stabilising ended, if it did not end stable. */
  outcome?: FiringOutcome;
  /** The recurrent pile whose powers are being stepped through, by its place in the list. */
  power?: { index: number; exponent: number };
  private readonly tours = new Tours(() => this.host.redraw());
  private readonly shortcuts = new Tours(() => this.host.redraw());
  private cancelFiring?: () => void;

  constructor(description: Attributes, host: Host, shelf: Shelf) {
    super(host, shelf, labelOfGraph(description), FILING);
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

  /** Whether the edges to the sink are drawn as stubs. A drawing that is or was in someone's hands shows them whole. */
  get hasStubs(): boolean {
    return this.tool !== "edit" && !this.position.isArranged && this.position.network.hasBusySink();
  }

  tour(): ReturnType<Tours["of"]> {
    return this.tours.of(this.question);
  }

  /** The same facts of a pile that is not the one on the graph now. */
  shortcutFrom(chips: string): ReturnType<Tours["of"]> {
    return this.shortcuts.of({ graph: this.position.graph.text, chips });
  }

  /** Changes what is chosen, and nothing on the graph. */
  choose(choice: Partial<Pick<ChipFiring, "tool" | "tapFires" | "erasing" | "selected">>): void {
    Object.assign(this, { selected: undefined, problem: undefined }, choice);
    this.box.refused = undefined;
    this.chose();
  }

  type(typed: Box["typed"]): void {
    Object.assign(this.box.typed, typed);
    this.remember();
    if (typed.graph === undefined || !this.box.refused) return;
    this.box.refused = this.problem = undefined;
    this.host.redraw();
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
      const { frames, outcome } = network.takeMotion();
      const pile = pileAfter(this.position, move, network);
      this.arrive({ ...this.position, network, frames, pile }, 0);
      if (outcome === "never-stabilizes") this.outcome = outcome;
      if (outcome === "undecided") this.solveTheRest();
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

  arrange(points: Point[]): void {
    const hasMoved = points.join() !== this.position.points.join();
    if (hasMoved) Object.assign(this.position, { points, isArranged: true });
    if (hasMoved) this.moved();
    else this.host.redraw();
  }

  load(graph: string, chips: string, tool = this.tool): void {
    this.tool = tool;
    this.attempt(() => {
      this.arrive(readPosition({ graph, chips }, this.position));
      this.moved();
    });
  }

  /** Reads what was typed, or reads the last text again another way. A refusal leaves the graph as it is. */
  read(choice: Attributes = {}): void {
    const { box } = this;
    const source = box.next(choice, this.position.graph.text);
    box.refused = source;
    const isTyped = (box.typed.graph ?? source.graph) === source.graph;
    this.attempt(() => {
      if (!source.graph?.trim()) throw refuse("NoGraph");
      const bare = readGraph(source);
      const reading = bare.reading();
      const position = retyped(this.position, bare);
      const outcome = position.graph === this.position.graph ? this.outcome : undefined;
      // The step before needs no second copy of the text. It does keep text that a file takes the place of.
      if (isTyped) box.typed.graph = undefined;
      this.remember();
      box.typed.graph = undefined;
      this.arrive(position);
      [box.source, box.reading, this.outcome] = [source, reading, outcome];
      this.moved(readingOf(this));
    });
    if (!box.refused || !isTyped || source.graph === box.source.graph) return;
    box.typed.graph = source.graph;
    this.remember();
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
    this.replace({
      graph: '{"directed":true,"a":{},"s":{},"sink":"s"}',
      places: "50,14 50,86",
      show: "edit",
    });
  }

  /** Shows a recurrent pile, or adds it once more and fires. */
  raise({ text: counts }: ListedPile, index: number, exponent: number): void {
    if (exponent === 1) this.make({ do: "setChips", counts }, [], { index, exponent });
    else this.make({ do: "addChips", counts }, [{ do: "fireAll" }], { index, exponent });
  }

  stopSolving(): void {
    this.rest();
    this.host.redraw();
  }

  /** Keeps the graph, and goes back to the chips that were last set. */
  override restart(): void {
    const { graph, places, show, tap, read } = this.record();
    this.replace({ ...described({ graph, places, show, tap, read }), chips: this.position.pile });
  }

  override autoplay(): void {
    if (!this.isResumed && this.tool === "fire" && this.frame.ready.includes(true))
      this.make({ do: "fireAll" });
  }

  describe(): Attributes {
    const { tool, tapFires, erasing, power } = this;
    return described({
      ...describePosition(this.position),
      outcome: this.outcome,
      show: tool !== "fire" && tool,
      tap: [tapFires && "fire", erasing && "erase"].filter(Boolean).join(" "),
      power: power && `${power.index + 1},${power.exponent}`,
    });
  }

  override rest(): void {
    this.tours.stop();
    this.shortcuts.stop();
    this.cancelFiring?.();
    this.cancelFiring = undefined;
  }

  override dispose(): void {
    this.rest();
    this.position.network.free();
  }

  protected override record(): Attributes & BoxRecord {
    return { ...this.describe(), ...this.box.record() };
  }

  protected restore(description: Attributes & BoxRecord, cause: Cause): void {
    const tool = readChoice("show", description.show, TOOLS);
    const taps = readChoices("tap", description.tap ?? "", ["fire", "erase"]);
    const [[number = 0, exponent = 1] = []] = readGroups("power", description.power ?? "", "2,3");
    const outcome = readChoice("outcome", description.outcome, OUTCOMES);
    const { box } = this;
    this.arrive(readPosition(description, this.position));
    if (outcome !== "stable" && this.frame.ready.includes(true)) this.outcome = outcome;
    const reading = this.position.network.reading();
    const { graph = "", read, typedGraph, typedChips } = description;
    if (graph !== this.position.graph.text && graph.length <= LONGEST_TEXT && reading.form !== "arrows")
      [box.source, box.reading] = [sourceOf(description), reading];
    if (read) [box.source, box.reading] = JSON.parse(read);
    // Undo and Restart leave what is being typed.
    if (cause === "tab" || (cause === "open" && (typedGraph ?? typedChips)))
      box.typed = { graph: typedGraph, chips: typedChips };
    else if (cause === "undo") box.typed.graph ??= typedGraph;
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

  private arrive(position: Position, from = Number.POSITIVE_INFINITY): void {
    if (position.graph !== this.position?.graph) [this.box.source, this.box.reading] = [{}, undefined];
    this.position?.network.free();
    this.position = position;
    this.cancelFiring?.();
    this.cancelFiring = this.problem = this.selected = this.power = this.outcome = undefined;
    this.box.typed.chips = this.box.refused = undefined;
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
          frames: [...position.frames.slice(0, -1), ...network.takeMotion().frames],
        });
        this.outcome = value.outcome === "stable" ? undefined : value.outcome;
      });
      this.chose(this.summary());
    };
    this.cancelFiring = runOnce("stabilize", this.question, { done });
  }
}
