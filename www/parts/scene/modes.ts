/** The modes whose code is in ten-steps-extras.js. */
export const EXHIBIT_MODES = ["levels", "daily", "chart", "sandpiles", "graph", "euclid"] as const;

export type ExhibitMode = (typeof EXHIBIT_MODES)[number];

export function isExhibit(mode: string): mode is ExhibitMode {
  return EXHIBIT_MODES.some((name) => name === mode);
}

export const MODES = ["play", "lab", "demo", "figure", "lesson", ...EXHIBIT_MODES] as const;

export type Mode = (typeof MODES)[number];

/** The click limit of `play`, unless it is given one. */
export const CLASSIC_STEPS = 10;
