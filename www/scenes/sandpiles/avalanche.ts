import { engine, type Field, type Sandpile } from "../../wasm/engine.js";

export const TALLEST_HEAP = 240;
const GENERATIONS_PER_SECOND = 24;
/** The pace grows by this factor a second, since a sum takes thousands of times longer than a tap. */
const ACCELERATION = { tip: 2.5, add: 5 };
const SLICE = 12;
const SLICE_IN_A_HURRY = 35;

/** Grains added to a cell. The pile that they leave does not depend on when each fell. */
export type Drop = [row: number, column: number, grains: number];

/** An identity that grains are dropped on, toppling at a pace that can be watched. */
export class Avalanche {
  /** What to show. In a hurry it stays as it was until the end. */
  pile: Sandpile;
  /** What was last done. */
  cause: "tip" | "add" = "tip";
  moving = false;
  paused = false;
  /** Shows only the end. */
  hurried = false;
  /** Whether the last sum gave back the pile that it began with. */
  unchanged = false;
  /** How many of the last drops fell before the pile came to rest, and so are counted as one avalanche. */
  together = 1;
  private readonly field: Field;
  private latest: Sandpile;
  private before?: Sandpile;
  private waiting: Drop[] = [];
  private isRepeating = false;
  private earlierTopplings = 0;
  /** The topplings of a sum that was made before the drops were repeated. */
  private summed?: number;
  private pace = 0;
  private owed = 0;

  constructor(
    private readonly identity: Sandpile,
    private readonly isAlwaysHurried: () => boolean,
  ) {
    this.field = new engine.piles.Field(identity);
    this.pile = this.latest = this.field.pile();
  }

  /** How much of a sum is done, by the grains that have left the grid again. */
  get progress(): number | undefined {
    if (this.cause !== "add") return undefined;
    return 1 - (this.latest.grains - (this.before?.grains ?? 0)) / (this.identity.grains || 1);
  }

  /** Those since the pile was last at rest. */
  get topplings(): number {
    return this.summed ?? Math.max(0, (this.latest.topplings ?? 0) - this.earlierTopplings);
  }

  /** Heaps a cell up to a height, and says what that took. */
  tip(row: number, column: number, height: number): Drop {
    const grains = Math.max(0, height - heightAt(this.field.pile(), row, column));
    if (this.isRepeating) {
      this.waiting.unshift([row, column, grains]);
      [this.together, this.summed] = [1, undefined];
    } else {
      this.together = this.moving ? this.together + 1 : 1;
      this.field.heap(row, column, height);
      this.begin("tip");
    }
    return [row, column, grains];
  }

  /** Makes earlier drops again, out of sight. A sum changed no cell, so only its count is taken over. */
  repeat(drops: readonly Drop[], together: number, summed?: number): void {
    [this.waiting, this.together, this.summed] = [drops.toReversed(), together, summed];
    this.moving = this.hurried = this.isRepeating = true;
  }

  hurry(): void {
    [this.hurried, this.paused] = [true, false];
  }

  /** Topples to the end at once, unless it is paused. */
  settle(): void {
    while (this.moving && !this.paused) {
      this.hurried = true;
      this.advance(0);
    }
  }

  /** A hurry that is stopped shows how far it came. */
  togglePause(): void {
    this.paused = !this.paused;
    this.hurried = !this.paused && this.isAlwaysHurried();
    this.pile = this.latest;
  }

  addIdentity(): void {
    this.before = this.pile;
    this.field.add(this.identity);
    this.begin("add");
  }

  /** Says whether the pile to show has changed. */
  advance(seconds: number): boolean {
    if (!this.moving || this.paused) return false;
    this.hurried ||= this.isRepeating;
    this.pace = Math.min(1e6, this.pace * ACCELERATION[this.cause] ** seconds);
    this.owed += this.pace * seconds;
    const generations = Math.floor(this.owed);
    this.owed %= 1;
    if (!this.hurried && generations === 0) return false;
    this.moving = !(this.hurried ? this.toppleAll() : this.field.topple(generations, SLICE));
    this.isRepeating &&= this.moving;
    this.latest = this.field.pile();
    if (this.moving && this.hurried) return false;
    this.pile = this.latest;
    const isAsBefore = (height: number, cell: number): boolean => height === this.before?.cells[cell];
    this.unchanged =
      !this.moving &&
      (this.summed !== undefined || (this.cause === "add" && this.pile.cells.every(isAsBefore)));
    return true;
  }

  free(): void {
    this.field.free();
  }

  /** Says whether all has come to rest. A cell holds only so much, so each drop waits for the one before. */
  private toppleAll(): boolean {
    const until = performance.now() + SLICE_IN_A_HURRY;
    while (this.field.topple(2 ** 30, SLICE_IN_A_HURRY)) {
      if (this.waiting.length === 0) return true;
      if (performance.now() > until) break;
      const [row, column, grains] = this.waiting.pop() as Drop;
      const pile = this.field.pile();
      if (this.waiting.length >= this.together - 1) this.earlierTopplings = pile.topplings ?? 0;
      this.field.heap(row, column, heightAt(pile, row, column) + grains);
    }
    return false;
  }

  private begin(cause: "tip" | "add"): void {
    if (!this.moving) {
      this.earlierTopplings = this.pile.topplings ?? 0;
      [this.pace, this.hurried] = [GENERATIONS_PER_SECOND, this.isAlwaysHurried()];
    }
    this.summed = undefined;
    [this.cause, this.moving, this.unchanged, this.paused] = [cause, true, false, false];
    this.latest = this.field.pile();
    if (!this.hurried) this.pile = this.latest;
  }
}

export function heightAt({ cells, side }: Sandpile, row: number, column: number): number {
  return cells[row * side + column] ?? 0;
}
