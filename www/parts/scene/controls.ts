/** What the `controls` attribute can list. */
export const CONTROLS = [
  "score",
  "note",
  "clicks",
  "undo",
  "redo",
  "restart",
  "hint",
  "panel",
  "tools",
  "playback",
  "speed",
  "sound",
  "share",
] as const;

export type Control = (typeof CONTROLS)[number];

/** Every control but these. `share` shows only where a page asks for it. */
export function controlsWithout(...hidden: Control[]): Control[] {
  return CONTROLS.filter((control) => control !== "share" && !hidden.includes(control));
}
