import type { Appearance } from "../../../../parts/board/appearance.js";
import { nameOf } from "../../../../parts/board/geometry.js";
import { Replay } from "../../../../parts/workbench/tool.js";
import type { Answer } from "../../../../wasm/problem.js";

const WAVE_SECONDS = 0.3;
const LONGEST_AVALANCHE_SECONDS = 2.4;

/** One element as click counts, as a recurrent pile that topples, and as a tree of arrows. */
export class ThreeViews extends Replay {
  /** The board before the latest click on screen, and that click. */
  private latest = { board: "", dial: "", begun: -1 };
  private waves: number[][][] = [];
  private seconds = Number.POSITIVE_INFINITY;

  /** The pile after each wave of the latest click on screen. */
  get avalanche(): Answer<number[][][]> {
    this.followBoard();
    return this.bench.answers.ask("avalanche", { board: this.latest.board }, this.latest.dial);
  }

  /** The pile on screen. */
  get pile(): Answer<number[][]> {
    const { value, error } = this.avalanche;
    this.waves = value ?? this.waves.slice(-1);
    return { value: this.waves[this.wave] ?? this.waves.at(-1), error };
  }

  private get wave(): number {
    return Math.floor(this.seconds / Math.min(WAVE_SECONDS, LONGEST_AVALANCHE_SECONDS / this.waves.length));
  }

  override decorate(): Partial<Appearance> {
    return { tree: this.bench.acyclic };
  }

  override advance(seconds: number): boolean {
    this.seconds += seconds;
    this.followBoard();
    return this.wave < this.waves.length;
  }

  private followBoard(): void {
    const { game, player, setup } = this.bench.session;
    const { begun, turn } = player.frame;
    const { latest } = this;
    if (begun === latest.begun) return;
    const before = game.frame(begun === 0 ? 0 : game.frame(turn - 1).chainStart);
    const topples = begun === latest.begun + 1 && latest.begun >= 0 && !this.bench.host.reducedMotion;
    this.seconds = topples ? 0 : Number.POSITIVE_INFINITY;
    const dial = begun === 0 || before.next === null ? "" : nameOf(setup, before.next);
    this.latest = { board: before.board, dial, begun };
  }
}
