/** Merges requests into one animation frame, and stops when nothing moves. */
export class Ticker {
  private request?: number;
  private last = 0;

  /** `tick` takes the seconds passed and says whether it needs another frame. */
  constructor(private readonly tick: (seconds: number) => boolean) {}

  start(): void {
    if (this.request !== undefined) return;
    this.last = performance.now();
    this.request = requestAnimationFrame(this.frame);
  }

  stop(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.request = undefined;
  }

  private readonly frame = (now: number): void => {
    const seconds = Math.max(0, now - this.last) / 1000;
    this.last = now;
    const moving = this.tick(seconds);
    this.request = moving && this.request !== undefined ? requestAnimationFrame(this.frame) : undefined;
  };
}
