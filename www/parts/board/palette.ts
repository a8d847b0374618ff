const COLOURS = [
  "paper",
  "ink",
  "muted",
  "line",
  "track",
  "hot",
  "accent",
  "gold",
  "tree",
  "cycle",
  "up",
  "right",
  "down",
  "left",
] as const;

export type Palette = Record<(typeof COLOURS)[number] | "font", string> & {
  /** Whether the board is in a lesson that fills a screen. */
  isProjected?: boolean;
};

/** The canvas takes its colours from the style sheet, so that themes and hosts reach it too. */
export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const colours = COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)]);
  return {
    ...Object.fromEntries(colours),
    font: style.fontFamily,
    isProjected: style.getPropertyValue("--projected") !== "",
  };
}
