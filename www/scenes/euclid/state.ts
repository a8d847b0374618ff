import type { VNode } from "preact";
import {
  type Chance,
  EuclidGame,
  type EuclidMove,
  type EuclidState,
  euclidChance,
} from "../../generated/full.js";
import { explain, type Translated } from "../../parts/language/language.js";
import { Reel } from "../../parts/playback/reel.js";
import { readChoice } from "../../parts/scene/attributes.js";
import type { Description, Host } from "../../parts/scene/host.js";
import type { Scene } from "../../parts/scene/scene.js";
import { euclidView, statusOf } from "./view.js";

export const TOOLS = ["play", "why", "numbers", "chance"] as const;
export const OPPONENTS = ["computer", "computer-first", "person"] as const;

export interface EuclidSetup {
  numbers: string;
  /** Empty allows any. */
  subtract: string;
  opponent: (typeof OPPONENTS)[number];
}

/** Euclid's Game, against the computer or a second person. */
export class Euclid implements Scene {
  readonly reel: Reel;
  tool: (typeof TOOLS)[number];
  setup: EuclidSetup;
  /** The forms, as far as they have been filled in. */
  typed: EuclidSetup & { range: string };
  state: EuclidState;
  chance: Chance;
  selected?: { board: number; number: string };
  problem?: Translated;
  /** Whether the computer has played the rest out for both sides. */
  playedOut = false;
  private game: EuclidGame;
  /** Turns that were taken back, latest last. */
  private undone: EuclidMove[][] = [];

  constructor(
    { numbers = "21 6", subtract = "", opponent, moves, show, range = "1 100" }: Description,
    readonly host: Host,
  ) {
    this.tool = readChoice("show", show, TOOLS);
    this.setup = { numbers, subtract, opponent: readChoice("opponent", opponent, OPPONENTS) };
    this.typed = { ...this.setup, range };
    this.chance = euclidChance(range);
    this.game = new EuclidGame({ numbers, subtract: subtract || undefined, moves });
    this.state = this.game.state();
    this.reel = new Reel(host);
    this.reply();
    this.reel.load(this.state.moves.length, Number.POSITIVE_INFINITY);
  }

  /** The moves on screen. Each shows from the middle of its step. */
  get shown(): EuclidMove[] {
    return this.state.moves.slice(0, Math.round(this.reel.position));
  }

  get canUndo(): boolean {
    return this.state.moves.length > Number(this.setup.opponent === "computer-first");
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** The first tap picks a number, and the second writes the difference. */
  pick(board: number, number: string): void {
    const { selected } = this;
    this.reel.skip();
    this.problem = undefined;
    this.selected = selected?.board === board ? undefined : { board, number };
    this.host.redraw();
    if (selected?.board !== board || selected.number === number) return;
    this.attempt(() => {
      const before = this.state.moves.length;
      this.game.write(board, selected.number, number);
      this.undone = [];
      this.settle(before + 0.5);
    });
  }

  choose(tool: (typeof TOOLS)[number]): void {
    [this.tool, this.problem] = [tool, undefined];
    this.host.redraw();
  }

  begin(setup: EuclidSetup): void {
    this.attempt(() => {
      const game = new EuclidGame({ numbers: setup.numbers, subtract: setup.subtract.trim() || undefined });
      this.game.free();
      [this.game, this.setup, this.undone] = [
        game,
        { numbers: setup.numbers, opponent: setup.opponent, subtract: setup.subtract.trim() },
        [],
      ];
      Object.assign(this.typed, setup);
      if (this.tool === "numbers") this.tool = "play";
      this.settle(0);
    });
  }

  findChance(): void {
    this.attempt(() => {
      [this.chance, this.problem] = [euclidChance(this.typed.range), undefined];
      this.host.changed(this.chance.fraction);
    });
  }

  playOut(): void {
    const before = this.state.moves.length;
    while (this.game.writeAny());
    this.undone = [];
    this.settle(before, true);
  }

  undo(): boolean {
    if (!this.canUndo) return false;
    const { moves } = this.state;
    let kept = moves.length - 1;
    if (this.isComputerTurn(kept)) kept -= 1;
    this.undone.push(moves.slice(kept));
    this.game.rewind(kept);
    return this.settle();
  }

  redo(): boolean {
    const turn = this.undone.pop();
    for (const { board, larger, smaller } of turn ?? []) this.game.write(board, larger, smaller);
    return turn !== undefined && this.settle();
  }

  restart(): void {
    while (this.undo());
  }

  autoplay(): void {
    this.playOut();
  }

  finish(): void {
    this.reel.skip();
  }

  advance(seconds: number): boolean {
    return this.reel.advance(seconds);
  }

  view(): VNode {
    return euclidView(this);
  }

  describe(): Description {
    const { numbers, subtract, opponent } = this.setup;
    const moves = this.state.moves
      .map(({ board, larger, smaller }) => `${board > 0 ? `${board + 1}:` : ""}${larger}-${smaller}`)
      .join(" ");
    const range = this.tool === "chance" ? `${this.chance.least} ${this.chance.most}` : "";
    const all = { numbers, subtract, opponent, moves, range, show: this.tool === "play" ? "" : this.tool };
    return Object.fromEntries(Object.entries(all).filter(([, value]) => value));
  }

  dispose(): void {
    this.game.free();
  }

  private isComputerTurn(made: number): boolean {
    return this.setup.opponent === (made % 2 === 0 ? "computer-first" : "computer");
  }

  private reply(): void {
    this.state = this.game.state();
    if (this.isComputerTurn(this.state.moves.length) && this.game.writeAny()) this.state = this.game.state();
  }

  private attempt(change: () => void): void {
    try {
      change();
    } catch (error) {
      this.problem = explain(error);
      this.host.say(this.problem[this.host.language]);
    }
  }

  private settle(from = Number.POSITIVE_INFINITY, playedOut = false): true {
    this.reply();
    [this.selected, this.problem, this.playedOut] = [undefined, undefined, playedOut];
    this.reel.load(this.state.moves.length, from);
    this.host.changed(statusOf(this, this.state.moves).join(" "));
    return true;
  }
}
