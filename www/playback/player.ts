import type { Picture, Spark } from "../board/picture.js";
import type { Host } from "../element/scene.js";
import type { Frame, Game } from "../engine/core.js";

const TURNS_PER_SECOND = 4.5;
/** A chain gains its opening pace again every so many turns. */
const ACCELERATION_TURNS = 6;
/** However much is queued, it is shown within this many seconds at the usual speed. */
const LONGEST_SECONDS = 11;
const AFTERGLOW_SECONDS = 0.9;
const SPARK_SECONDS = 0.55;
const FADE_SECONDS = 0.2;

type Motion = Pick<Picture, "directions" | "turning" | "trail" | "sparks" | "fading">;

/**
 * What the board shows. The game is always up to date; this is only a position in its turns that
 * hurries after it, and every frame comes from the engine.
 */
export class Player {
  frame: Frame;
  private position: number;
  private end: number;
  private secondsLeft = 0;
  private afterglow = 0;
  private sparks: Spark[] = [];
  private fading?: Picture["fading"];

  constructor(
    private readonly game: Game,
    private readonly host: Host,
  ) {
    this.position = this.end = game.totals().turns;
    this.frame = game.frame(this.end);
  }

  /** Whether the board on screen is the game's board. */
  get caughtUp(): boolean {
    return this.position >= this.end;
  }

  /** Runs on to the game's new end, from an earlier turn if one is given. */
  follow(from?: number): void {
    this.end = this.game.totals().turns;
    this.secondsLeft = LONGEST_SECONDS;
    if (from === undefined) this.moveTo(this.position);
    else this.cutTo(from);
    if (this.host.reducedMotion) this.skip();
  }

  /** Shows the game's board at once, after a change that is not a new click. */
  settle(): void {
    this.end = this.game.totals().turns;
    this.cutTo(this.end);
  }

  skip(): void {
    this.moveTo(this.end);
  }

  /** Moves time on, and says whether anything is still moving. */
  advance(seconds: number): boolean {
    this.afterglow = Math.max(0, this.afterglow - seconds / AFTERGLOW_SECONDS);
    this.sparks = this.sparks.filter((spark) => {
      spark.progress += seconds / SPARK_SECONDS;
      return spark.progress < 1;
    });
    const strength = (this.fading?.strength ?? 0) - seconds / FADE_SECONDS;
    this.fading = this.fading && strength > 0 ? { ...this.fading, strength } : undefined;
    if (!this.caughtUp) this.run(seconds * this.host.speed);
    return !this.caughtUp || this.afterglow > 0 || this.sparks.length > 0 || this.fading !== undefined;
  }

  motion(): Motion {
    const { directions, trail, next, turn } = this.frame;
    return {
      directions,
      turning: next === null ? undefined : { dial: next, progress: this.position - turn },
      trail: { steps: trail, strength: this.caughtUp ? this.afterglow : 1 },
      sparks: this.sparks,
      fading: this.fading,
    };
  }

  private run(seconds: number): void {
    const { turn, chainStart, pending } = this.frame;
    const queued = pending.reduce((sum, count) => sum + count, 0);
    const pace =
      TURNS_PER_SECOND * (1 + (this.position - chainStart) / ACCELERATION_TURNS + Math.min(queued, 10) / 5);
    const paceToFinish = (this.end - this.position) / Math.max(this.secondsLeft, 0.001);
    this.secondsLeft -= seconds;
    this.moveTo(this.position + Math.max(pace, paceToFinish) * seconds);

    const made = this.frame.turn - turn;
    if (made === 0) return;
    this.host.sound.turn(turn - chainStart);
    this.afterglow = 1;
    const exit = this.frame.trail.slice(-made).findLast((step) => step.leaves);
    if (exit) this.sparks.push({ ...exit, progress: 0 });
  }

  private cutTo(turn: number): void {
    const { directions } = this.frame;
    this.fading = this.host.reducedMotion ? undefined : { directions, strength: 1 };
    this.afterglow = 0;
    this.sparks = [];
    this.moveTo(turn);
  }

  private moveTo(position: number): void {
    this.position = Math.max(0, Math.min(position, this.end));
    this.frame = this.game.frame(Math.floor(this.position));
  }
}
