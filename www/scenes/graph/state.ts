import type { VNode } from "preact";
import {
  type Fired,
  type FiringOutcome,
  type ListedPile,
  Network,
  type NetworkFrame,
  type NetworkMove,
  type Tour,
} from "../../generated/full.js";
import { explain, type Translated } from "../../parts/language/language.js";
import { Reel } from "../../parts/playback/reel.js";
import { plainWord, readChoice } from "../../parts/scene/attributes.js";
import type { Description, Host } from "../../parts/scene/host.js";
import type { Scene } from "../../parts/scene/scene.js";
import { loadEngine } from "../../wasm/full.js";
import { Job } from "../../wasm/job.js";
import type { PileQuestion } from "../../wasm/jobs/graph.js";
import type { Answer } from "../../wasm/questions.js";
import type { Point } from "./layout.js";
import { type Position, Positions, placed } from "./positions.js";
import { PRESETS, type Preset } from "./presets.js";
import { graphView, statusOf } from "./view.js";

export const TOOLS = ["fire", "graphs", "edit", "matrices", "group", "shortcut", "rotors"] as const;

/** Frees `network` once the move has been tried. */
function leaving(network: Network, move: NetworkMove): Network {
  try {
    return network.after(move);
  } finally {
    network.free();
  }
}

function build(graph: string, chips: string): Position {
  return placed(leaving(new Network(graph), { do: "setChips", counts: chips }));
}

/** Chips and rotors on any graph. */
export class ChipFiring implements Scene {
  readonly reel: Reel;
  tool: (typeof TOOLS)[number];
  /** What a tap on a vertex does, and in the editor what a tap on an edge or a second vertex does. */
  tap: "addChip" | "fire" = "addChip";
  erasing = false;
  selected?: number;
  /** What has been typed and not yet used. */
  typed: { graph?: string; chips?: string } = {};
  problem?: Translated;
  /** How the last stabilising ended, if it did not end stable. */
  outcome?: FiringOutcome;
  /** The pile whose powers are being stepped through. */
  power?: { pile: ListedPile; exponent: number };
  private readonly positions: Positions;
  private first: PileQuestion;
  private asked?: { key: string; job?: Job<never, Tour> };
  private toured: Answer<Tour> = {};
  private firing?: Job<never, Fired>;

  constructor(
    { graph, chips, show }: Description,
    readonly host: Host,
  ) {
    this.tool = readChoice("show", show, TOOLS);
    // One word cannot be a graph, so it is meant as a preset.
    const presets = Object.entries(PRESETS).map(([name, texts]) => [name.toLowerCase(), texts] as const);
    const named =
      /^\w*$/.test(plainWord(graph ?? "")) &&
      readChoice("graph", graph, presets.map(([name]) => name) as [string]);
    const preset = presets.find(([name]) => name === named)?.[1];
    this.first = { graph: preset?.[0] ?? graph ?? "", chips: chips ?? preset?.[1] ?? "" };
    this.positions = new Positions(build(this.first.graph, this.first.chips));
    this.reel = new Reel(host);
  }

  get position(): Position {
    return this.positions.current;
  }

  /** What is on screen. */
  get frame(): NetworkFrame {
    const { frames } = this.position;
    return (frames[Math.floor(this.reel.position)] ?? frames.at(-1)) as NetworkFrame;
  }

  get canUndo(): boolean {
    return this.positions.can(-1);
  }

  get canRedo(): boolean {
    return this.positions.can(1);
  }

  /** Whether a pile too large to fire wave by wave is being solved. */
  get solving(): boolean {
    return this.firing !== undefined;
  }

  /** The group's facts. `fresh` is false while they are still those of an earlier position. */
  tour(): Answer<Tour> & { fresh: boolean } {
    const options = this.question;
    const key = JSON.stringify(options);
    if (this.asked?.key !== key) {
      this.asked?.job?.cancel();
      const done = (answer: Answer<Tour>): void => {
        [this.asked, this.toured] = [{ key }, answer];
        this.host.redraw();
      };
      this.asked = { key, job: new Job(loadEngine(), { job: "tour", options }, { news() {}, done }) };
    }
    return { ...this.toured, fresh: !this.asked.job };
  }

  /** Changes what is chosen or typed, and nothing on the graph. */
  choose(choice: Partial<Pick<ChipFiring, "tool" | "tap" | "erasing" | "selected">>): void {
    Object.assign(this, { selected: undefined, problem: undefined }, choice);
    this.host.redraw();
  }

  tapVertex(vertex: number): void {
    const { selected } = this;
    if (this.tool !== "edit") this.make({ do: this.tool === "rotors" ? "route" : this.tap, vertex });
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

  make(move: NetworkMove, then?: NetworkMove): void {
    this.attempt(() => {
      const first = this.position.network.after(move);
      const network = then ? leaving(first, then) : first;
      const { frames, outcome } = network.takeRun();
      this.arrive({ ...this.position, network, frames }, outcome);
    });
  }

  edit(move: NetworkMove, place?: Point): void {
    this.attempt(() => this.arrive(placed(this.position.network.after(move), this.position, place)));
  }

  load(graph: string, chips = ""): void {
    this.attempt(() => {
      this.arrive(build(graph, chips));
      this.first = { graph, chips };
    });
  }

  loadPreset(name: Preset): void {
    this.tool = "fire";
    this.load(PRESETS[name][0], PRESETS[name][1]);
  }

  /** Shows a recurrent pile, or adds it once more and fires. */
  raise(pile: ListedPile, exponent: number): void {
    if (exponent === 1) this.make({ do: "setChips", counts: pile.text });
    else this.make({ do: "addChips", counts: pile.text }, { do: "fireAll" });
    this.power = { pile, exponent };
    this.host.redraw();
  }

  stopSolving(): void {
    this.firing?.cancel();
    this.firing = undefined;
    this.host.redraw();
  }

  undo(): boolean {
    return this.positions.go(-1) && this.settle();
  }

  redo(): boolean {
    return this.positions.go(1) && this.settle();
  }

  restart(): void {
    this.load(this.first.graph, this.first.chips);
  }

  autoplay(): void {
    if (this.tool === "fire" && this.frame.ready.includes(true)) this.make({ do: "fireAll" });
  }

  finish(): void {
    this.reel.skip();
  }

  advance(seconds: number): boolean {
    return this.reel.advance(seconds);
  }

  view(): VNode {
    return graphView(this);
  }

  describe(): Description {
    return { ...this.question, ...(this.tool !== "fire" && { show: this.tool }) };
  }

  rest(): void {
    this.asked?.job?.cancel();
    this.firing?.cancel();
    this.asked = this.firing = undefined;
  }

  dispose(): void {
    this.rest();
    this.positions.free();
  }

  private get question(): PileQuestion {
    return { graph: this.position.graph.text, chips: this.position.network.chipsText() };
  }

  private attempt(change: () => void): void {
    try {
      change();
    } catch (error) {
      [this.problem, this.selected] = [explain(error), undefined];
      this.host.say(this.problem[this.host.language]);
    }
  }

  private arrive(position: Position, outcome: FiringOutcome = "stable"): void {
    if (position.graph !== this.position.graph) this.toured = {};
    this.positions.push(position);
    this.settle(0, outcome);
  }

  private settle(from = Number.POSITIVE_INFINITY, outcome: FiringOutcome = "stable"): true {
    this.firing?.cancel();
    this.firing = this.problem = this.selected = this.power = undefined;
    this.typed = {};
    if (from > 0) this.toured = {};
    this.outcome = outcome === "never-stabilizes" ? outcome : undefined;
    if (outcome === "undecided") this.solveTheRest();
    this.reel.load(this.position.frames.length - 1, from);
    this.host.changed(statusOf(this, true));
    return true;
  }

  /** The waves that are shown did not finish it, so a worker does, as part of the same move. */
  private solveTheRest(): void {
    const done = ({ value, error }: Answer<Fired>): void => {
      const { position } = this;
      [this.firing, this.problem] = [undefined, error];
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
      this.host.changed(statusOf(this, true));
    };
    this.firing = new Job(loadEngine(), { job: "stabilize", options: this.question }, { news() {}, done });
  }
}
