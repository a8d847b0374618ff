/** The closest view is this many cells wide. */
const FEWEST_CELLS = 8;

/** The square part of a picture that is in view, in shares of its side, so that it outlasts a preview. */
export class Viewport {
  left = 0;
  top = 0;
  width = 1;

  /** The place in the picture under a place in the view. */
  at(across: number, down: number): [left: number, top: number] {
    return [this.left + across * this.width, this.top + down * this.width];
  }

  /** Moves by shares of the view. */
  pan(across: number, down: number): void {
    const within = (place: number): number => Math.max(0, Math.min(1 - this.width, place));
    [this.left, this.top] = this.at(across, down).map(within) as [number, number];
  }

  /** Keeps one place in the view still. */
  zoom(factor: number, side: number, across = 0.5, down = 0.5): void {
    [this.left, this.top] = this.at(across, down);
    this.width = Math.min(1, Math.max(FEWEST_CELLS / side, this.width / factor));
    this.pan(-across, -down);
  }

  fit(): void {
    [this.left, this.top, this.width] = [0, 0, 1];
  }
}
