import { CONTROLS, type Control, readChoice, readControls, readSpeed } from "../parts/scene/attributes.js";
import type { Mode } from "../parts/scene/modes.js";

/** The attributes that change how a scene looks and leave its game alone. */
export const SETTINGS = ["lang", "theme", "speed", "controls", "site", "fill", "page"] as const;

export interface Settings {
  theme: "auto" | "light" | "dark";
  speed: number;
  controls: readonly Control[];
}

const without = (...hidden: Control[]): Control[] => CONTROLS.filter((control) => !hidden.includes(control));

export const USUAL_CONTROLS: Record<Mode, Control[]> = {
  play: without("share"),
  lab: without("share"),
  demo: without("share", "speed", "sound"),
  levels: without("share", "speed"),
  daily: without("share", "speed"),
  sandpiles: ["panel", "tools", "playback"],
  graph: without("share"),
  euclid: without("share", "speed"),
  chart: ["panel"],
  figure: [],
  lesson: without("share", "sound", "note", "hint"),
};

export const USUAL_SETTINGS: Settings = { theme: "auto", speed: 1, controls: [] };

export function readSettings(attribute: (name: string) => string | undefined, mode: Mode): Settings {
  return {
    theme: readChoice("theme", attribute("theme"), ["auto", "light", "dark"]),
    speed: readSpeed(attribute("speed")),
    controls: readControls(attribute("controls")) ?? USUAL_CONTROLS[mode],
  };
}
