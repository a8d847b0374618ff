import {
  excerpt,
  plainWord,
  readChoice,
  readChoices,
  readFlag,
  refuseAttribute,
} from "../parts/scene/attributes.js";
import { CONTROLS, type Control } from "../parts/scene/controls.js";
import type { SceneKind } from "../parts/scene/kind.js";
import { refuse } from "../parts/scene/strings.js";

/** The attributes that change how a scene looks and leave its game alone. */
export const SETTINGS = [
  "lang",
  "theme",
  "speed",
  "sound",
  "controls",
  "site",
  "fill",
  "page",
  "caption",
  "frame",
];

/** The attributes of every mode. */
export const COMMON = ["mode", "save", "autoplay", ...SETTINGS];

/** Lists and texts, for which nothing is a value. */
const MAY_BE_BLANK = /^(clicks|cells|moves|moved|drops|chips|fired|subtract|student|answers|changes)$/;

/** An attribute that says nothing. A template may leave one so, and the scene opens as it would without it. */
export function blankAttribute(
  attribute: (name: string) => string | undefined,
  kind: SceneKind,
): string | undefined {
  return ["mode", "theme", "speed", "frame", ...kind.attributes].find(
    (name) => attribute(name) === "" && !MAY_BE_BLANK.test(name) && !kind.flags?.includes(name),
  );
}

/** What the speed button goes through. */
export const SPEEDS = [1, 2, 4, 0.5];

export interface Settings {
  theme: "auto" | "light" | "dark";
  speed: number;
  sound: boolean;
  controls: readonly Control[];
}

export const USUAL_SETTINGS: Settings = { theme: "auto", speed: 1, sound: false, controls: [] };

/** `attribute` gives an empty string for a flag that is only present. */
export function readSettings(attribute: (name: string) => string | undefined, kind: SceneKind): Settings {
  const { usual, never = [] } = kind.controls;
  // HTML has flags of these names, so minifiers drop their values.
  for (const name of ["controls", "open"]) if (attribute(name) === "") refuseAttribute(name, refuse("Blank"));
  const listed = attribute("controls");
  return {
    theme: readChoice("theme", attribute("theme") || undefined, ["auto", "light", "dark"]),
    speed: readSpeed(attribute("speed") || "1"),
    sound: readFlag("sound", attribute("sound")),
    controls: (listed ? readControls(listed) : usual).filter((control) => !never.includes(control)),
  };
}

function readSpeed(value: string): number {
  const written = plainWord(value).replace(/[x×]$/, "");
  // Settings are read before the engine starts, and only a thousand has digits to group.
  const speed = written.includes("x") ? Number.NaN : Number(written.replace(/^1[, ]000$/, "1000"));
  return speed >= 0.1 && speed <= 1000 ? speed : refuseAttribute("speed", refuse("BadSpeed", excerpt(value)));
}

function readControls(value: string): Control[] {
  return readChoices("controls", value, ["all", "none", ...CONTROLS, "identity", "inverse"]).flatMap(
    (word) => {
      if (word === "identity" || word === "inverse") return "panel";
      return word === "all" ? CONTROLS : word === "none" ? [] : word;
    },
  );
}
