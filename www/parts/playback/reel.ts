import type { PlaybackHost } from "./host.js";
import type { Timeline } from "./transport-bar.js";

const STEPS_PER_SECOND = 1.6;
/** However long a reel is, it is shown within about this many seconds at the usual speed. */
const LONGEST_SECONDS = 10;
/** It gains its opening pace again every so many steps. */
const ACCELERATION_STEPS = 5;

/** A place in an exhibit's steps. The exhibit is always up to date, and this runs after it. */
export class Reel implements Timeline {
  position = 0;
  length = 0;
  private goal = 0;
  private began = 0;

  constructor(private readonly host: PlaybackHost) {}

  get playing(): boolean {
    return this.goal === this.length && this.position < this.length;
  }

  get caughtUp(): boolean {
    return this.position >= this.length;
  }

  /** Takes a new length, and runs to it from a place. */
  load(length: number, from: number): void {
    this.length = length;
    this.seek(this.host.reducedMotion ? length : from);
    this.runTo(length);
  }

  play(): void {
    if (this.caughtUp) this.seek(0);
    this.runTo(this.length);
  }

  pause(): void {
    this.goal = Math.ceil(this.position);
  }

  seek(place: number): void {
    this.position = this.goal = Math.min(place, this.length);
  }

  step(): void {
    this.seek(this.playing ? Math.floor(this.position) : this.goal);
    this.runTo(this.position + 1);
    if (this.host.reducedMotion) this.seek(this.goal);
  }

  skip(): void {
    this.seek(this.length);
  }

  /** Moves time on, and says whether it is still running. */
  advance(seconds: number): boolean {
    const run = this.position - this.began;
    const haste = Math.max(
      1,
      (Math.log1p((this.length - this.began) / ACCELERATION_STEPS) * ACCELERATION_STEPS) /
        STEPS_PER_SECOND /
        LONGEST_SECONDS,
    );
    const next = Math.min(
      this.goal,
      this.position + seconds * this.host.speed * STEPS_PER_SECOND * haste * (1 + run / ACCELERATION_STEPS),
    );
    if (Math.floor(next) > Math.floor(this.position)) this.host.sound.turn(Math.floor(run));
    this.position = next;
    return next < this.goal;
  }

  private runTo(goal: number): void {
    [this.began, this.goal] = [this.position, Math.min(goal, this.length)];
  }
}
