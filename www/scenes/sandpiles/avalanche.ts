import { Field, type Sandpile } from "../../generated/full.js";

const GENERATIONS_PER_SECOND = 24;
/** The pace grows by this factor a second, since a sum takes thousands of times longer than a tap. */
const ACCELERATION = { tip: 2.5, add: 5 };
const SLICE = 12;
const SLICE_IN_A_HURRY = 35;

/** An identity that grains are dropped on, toppling at a pace that can be watched. */
export class Avalanche {
  pile: Sandpile;
  /** What was last done. */
  cause: "tip" | "add" = "tip";
  moving = false;
  paused = false;
  /** Shows only the end. */
  hurried = false;
  /** Whether the last sum gave back the pile that it began with. */
  unchanged = false;
  private readonly field: Field;
  private before?: Uint8Array;
  private earlierTopplings = 0;
  private pace = 0;
  private owed = 0;

  constructor(private readonly identity: Sandpile) {
    this.field = new Field(identity);
    this.pile = this.field.pile();
  }

  /** Those since the pile was last at rest. */
  get topplings(): number {
    return (this.pile.topplings ?? 0) - this.earlierTopplings;
  }

  tip(row: number, column: number, height: number): void {
    this.field.heap(row, column, height);
    this.begin("tip");
  }

  addIdentity(): void {
    this.before = this.pile.cells;
    this.field.add(this.identity);
    this.begin("add");
  }

  /** Says whether the pile to show has changed. */
  advance(seconds: number): boolean {
    if (this.paused && !this.hurried) return false;
    this.pace = Math.min(1e6, this.pace * ACCELERATION[this.cause] ** seconds);
    this.owed += this.pace * seconds;
    const generations = this.hurried ? 2 ** 30 : Math.floor(this.owed);
    this.owed %= 1;
    if (!this.moving || generations === 0) return false;
    this.moving = !this.field.topple(generations, this.hurried ? SLICE_IN_A_HURRY : SLICE);
    if (this.moving && this.hurried) return false;
    this.pile = this.field.pile();
    this.unchanged =
      !this.moving &&
      this.cause === "add" &&
      this.pile.cells.every((height, cell) => height === this.before?.[cell]);
    return true;
  }

  free(): void {
    this.field.free();
  }

  private begin(cause: "tip" | "add"): void {
    if (!this.moving)
      [this.earlierTopplings, this.pace, this.hurried] = [
        this.pile.topplings ?? 0,
        GENERATIONS_PER_SECOND,
        false,
      ];
    [this.cause, this.moving, this.unchanged, this.paused] = [cause, true, false, false];
    this.pile = this.field.pile();
  }
}
