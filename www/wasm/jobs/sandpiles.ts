import { Drawing, type Sandpile, type SandpileOptions, sandpilePng } from "../../generated/full.js";
import { outOfMemory } from "../../scenes/sandpiles/strings.js";
import type { JobRunner } from "../worker.js";

const SLICE_IN_WORKER = 100;
const SLICE_ON_PAGE = 20;
/** Smaller previews would be replaced before they were seen, and larger ones look no different. */
const PREVIEW_SIDES = [40, 2100] as const;

export interface DrawingNews {
  progress: number;
  preview?: Sandpile;
}

export const drawJob: JobRunner = async (options: SandpileOptions, report, pause) => {
  const drawing = new Drawing(options);
  try {
    for (;;) {
      const pile = drawing.advance(pause ? SLICE_ON_PAGE : SLICE_IN_WORKER);
      if (drawing.finished()) return pile;
      const isWorthShowing = pile && pile.side >= PREVIEW_SIDES[0] && pile.side <= PREVIEW_SIDES[1];
      report({
        progress: drawing.progress(),
        preview: isWorthShowing ? pile : undefined,
      } satisfies DrawingNews as never);
      await pause?.();
    }
  } catch (error) {
    // A failed allocation stops wasm, or the copy out of it, in these two ways.
    throw error instanceof WebAssembly.RuntimeError || error instanceof RangeError ? outOfMemory() : error;
  } finally {
    // A worker's memory goes with the worker.
    if (pause) drawing.free();
  }
};

export const pngJob: JobRunner = ({ pile, palette }: { pile: Sandpile; palette: string }) =>
  sandpilePng(pile, palette);
