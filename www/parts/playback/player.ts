import type { Frame, PlainGame } from "../../wasm/engine.js";
import type { Appearance, Spark } from "../board/appearance.js";
import type { PlaybackHost } from "./host.js";

const TURNS_PER_SECOND = 4.5;
/** A chain gains its opening pace again every so many turns. */
const ACCELERATION_TURNS = 6;
/** However much is queued, it is shown within this many seconds at the usual speed. */
const LONGEST_SECONDS = 10.5;
const AFTERGLOW_SECONDS = 0.9;
const SPARK_SECONDS = 0.55;
const FADE_SECONDS = 0.2;

type Motion = Pick<Appearance, "directions" | "turning" | "trail" | "sparks" | "fading">;

/**
 * What the board shows. The game is always up to date; this is only a position in its turns that
 * runs towards a goal, and every frame comes from the engine.
 */
export class Player {
  frame: Frame;
  /** In turns, with a fraction while a dial is turning. */
  position: number;
  /** The game's last turn. */
  end: number;
  /** A demonstration keeps its pace, where taps that pile up hurry it. */
  steady = false;
  private goal: number;
  private secondsLeft = 0;
  private delay = 0;
  private afterglow = 0;
  private sparks: Spark[] = [];
  private fading?: Appearance["fading"];

  constructor(
    private readonly game: PlainGame,
    private readonly host: PlaybackHost,
  ) {
    this.position = this.goal = this.end = game.totals().turns;
    this.frame = game.frame(this.end);
  }

  /** Whether the board on screen is the game's board. */
  get caughtUp(): boolean {
    return this.position >= this.end;
  }

  /** Whether it is set to stop short of the game's board. */
  get paused(): boolean {
    return this.goal < this.end;
  }

  /** The turn at which it stands or will stop. */
  get stop(): number {
    return this.goal;
  }

  /** Runs on to the game's new end, from an earlier turn if one is given. */
  follow(from?: number): void {
    this.end = this.game.totals().turns;
    if (from === undefined) this.moveTo(this.position);
    else this.seek(from);
    this.runTo(this.end);
    if (this.host.reducedMotion) this.skip();
  }

  /** Shows the game's board at once, after a change that is not a new click. */
  settle(): void {
    this.end = this.game.totals().turns;
    this.seek(this.end);
  }

  /** Runs to a turn and stops there. It may take this `share` of the longest time, after a `delay`. */
  runTo(goal: number, share = 1, delay = 0): void {
    this.goal = Math.min(goal, this.end);
    this.secondsLeft = LONGEST_SECONDS * share;
    this.delay = delay;
  }

  /** Runs to the next stop, as `pick` finds it from the frame of the stop that it is heading for. */
  step(pick: (frame: Frame) => number): void {
    this.moveTo(this.paused ? this.goal : Math.ceil(this.position));
    this.runTo(pick(this.frame), 0.25);
    if (this.host.reducedMotion) this.moveTo(this.goal);
  }

  /** Stops once the dial in mid-turn has finished. */
  pause(): void {
    this.runTo(Math.ceil(this.position), 0.02);
  }

  /** Cuts to a turn and stops there. */
  seek(turn: number): void {
    this.fadeFrom(this.frame.directions);
    this.afterglow = 0;
    this.sparks = [];
    this.moveTo(turn);
    this.goal = this.position;
  }

  /** Lets these needles fade out, or with none cuts to the board at once. */
  fadeFrom(directions?: readonly number[]): void {
    this.fading = directions && !this.host.reducedMotion ? { directions, strength: 1 } : undefined;
  }

  skip(): void {
    this.goal = this.end;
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
    this.delay -= seconds;
    if (this.position < this.goal && this.delay <= 0) this.moveOn(seconds * this.host.speed);
    return (
      this.position < this.goal || this.afterglow > 0 || this.sparks.length > 0 || this.fading !== undefined
    );
  }

  /** With `since`, turns before that one leave no trail. */
  motion(since = 0): Motion {
    const { directions, trail, next, turn } = this.frame;
    const progress = this.host.reducedMotion ? 0 : this.position - turn;
    return {
      directions,
      turning:
        next === null || (this.position <= since && this.steady) ? undefined : { dial: next, progress },
      trail: {
        steps: turn > since ? trail.slice(since - turn) : [],
        strength: this.caughtUp ? this.afterglow : 1,
      },
      sparks: this.sparks,
      fading: this.fading,
    };
  }

  /** Puts a second board at a position of its own, with no time passing. */
  moveTo(position: number): void {
    this.position = Math.max(0, Math.min(position, this.end));
    this.frame = this.game.frame(Math.floor(this.position));
  }

  private moveOn(seconds: number): void {
    const { turn, chainStart, pending } = this.frame;
    const queued = this.steady ? 0 : pending.reduce((sum, count) => sum + count, 0);
    const pace =
      TURNS_PER_SECOND * (1 + (this.position - chainStart) / ACCELERATION_TURNS + Math.min(queued, 10) / 5);
    const paceToFinish = (this.goal - this.position) / Math.max(this.secondsLeft, 0.001);
    this.secondsLeft -= seconds;
    this.position = Math.min(this.goal, this.position + Math.max(pace, paceToFinish) * seconds);

    const made = Math.floor(this.position) - turn;
    if (made === 0) return;
    this.moveTo(this.position);
    this.host.sound.turn(turn - chainStart);
    if (this.host.reducedMotion) return;
    this.afterglow = 1;
    const exit = this.frame.trail.slice(-made).findLast((step) => step.leaves);
    if (exit) this.sparks.push({ ...exit, progress: 0 });
  }
}
