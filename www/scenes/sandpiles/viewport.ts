import { readGroups } from "../../parts/scene/attributes.js";

/** The closest view is this many cells wide. */
const FEWEST_CELLS = 8;
/** That, in the largest picture. */
const NARROWEST = 0.002;

/** Short enough for a link, and far finer than a pixel. */
const rounded = (share: number): number => Number(share.toFixed(6));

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
    const within = (place: number): number => rounded(Math.max(0, Math.min(1 - this.width, place)));
    [this.left, this.top] = this.at(across, down).map(within) as [number, number];
  }

  /** Keeps one place in the view still. */
  zoom(factor: number, side: number, across = 0.5, down = 0.5): void {
    [this.left, this.top] = this.at(across, down);
    this.width = rounded(Math.min(1, Math.max(FEWEST_CELLS / side, this.width / factor)));
    this.pan(-across, -down);
  }

  /** Empty where the whole picture is in view. */
  describe(): string {
    return this.width < 1 ? [this.left, this.top, this.width].join() : "";
  }

  restore(view = ""): void {
    const [[left = 0, top = 0, width = 1] = []] = readGroups("view", view, "0.25,0.25,0.5");
    [this.left, this.top, this.width] = [left, top, Math.min(1, Math.max(NARROWEST, width))];
    this.pan(0, 0);
  }
}
