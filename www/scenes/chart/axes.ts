import type { BestScore } from "../../wasm/engine.js";

export const [WIDTH, HEIGHT, LEFT, RIGHT] = [440, 400, 66, 428];
/** The top and the baseline of each plot. */
export const SCORES = [34, 228] as const;
export const GAINS = [280, 366] as const;

interface Scale {
  ticks: number[];
  y(value: number): number;
}

interface Axes {
  /** The width that each number of clicks has. */
  slot: number;
  x(steps: number): number;
  score: Scale;
  gain: Scale;
  labelEvery: number;
}

export function axesOf(scores: BestScore[]): Axes {
  const slot = (RIGHT - LEFT) / scores.length;
  return {
    slot,
    x: (steps) => LEFT + (steps - 0.5) * slot,
    score: scale(scores, "best", SCORES, 4),
    gain: scale(scores, "gain", GAINS, 2),
    labelEvery: Math.max(1, roundStep(scores.length / 7)),
  };
}

/** The least of 1, 2, 5, 10, 20… that is no less than this. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

function scale(
  scores: BestScore[],
  plotted: "best" | "gain",
  [top, base]: readonly [number, number],
  lines: number,
): Scale {
  const most = Math.max(...scores.map((each) => each[plotted]));
  const step = roundStep(most / lines);
  return {
    ticks: Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step),
    y: (value) => base - ((base - top) * value) / most,
  };
}
