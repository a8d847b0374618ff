import { pickLanguage, type Translated } from "../parts/language/language.js";
import type { SittingOptions } from "../parts/picture/sitting.js";
import type { Format } from "../parts/picture/take.js";
import type { FigureType } from "../parts/scene/kind.js";
import { type Description, described } from "../parts/storage/description.js";
import { FORMS, type Form, type Omission } from "../scenes/forms.js";
import { kindOf } from "../scenes/loader.js";
import type { ShareRequest } from "./request.js";
import { STILL, showing, stillOf } from "./still.js";

export const TABS = ["tag", "iframe", "picture"] as const;

export type Tab = (typeof TABS)[number];

export type Output = Format | "matrix";

export const FORMAT_NAMES: Record<Output, Translated> = {
  png: { en: "PNG", zh: "PNG" },
  svg: { en: "SVG", zh: "SVG" },
  gif: { en: "GIF", zh: "GIF" },
  tikz: { en: "TikZ", zh: "TikZ" },
  matrix: { en: "LaTeX matrix", zh: "LaTeX 矩阵" },
};

/** What the visitor has chosen in the builder. Empty strings leave a matter to the host page. */
export interface Choices {
  /** One of `formsOf`. */
  form: string;
  /** Undefined keeps to what is on screen. */
  figure?: FigureType;
  theme: string;
  lang: string;
  autoplay: boolean;
  /** Undefined keeps the mode's usual controls. */
  controls?: string[];
  /** Where their copies of the script and of the site will lie. */
  script: string;
  site: string;
  format: Output;
  /** As it was typed. */
  width: string;
  transparent: boolean;
  strip: boolean;
}

/** What each part of the form is given. */
export interface FormProps {
  request: ShareRequest;
  choices: Choices;
  onChoose: (change: Partial<Choices>) => void;
}

export function isPaused({ turn = "end" }: Description): boolean {
  return turn !== "end";
}

/** The ways to show a scene, itself first. One that wraps another has that one's still figure. */
export function formsOf({ scene, shown }: ShareRequest, figure?: FigureType): Record<string, Form> {
  const { mode } = kindOf(scene.mode);
  const all = { [mode]: { of: (description: Description) => description }, ...FORMS[mode] };
  const still = stillOf(shown);
  if (!still) return all;
  const of = (): Description => (still === shown && !figure ? still : showing(still, figure));
  return { ...all, [STILL.mode]: { ...FORMS[kindOf(shown.mode).mode]?.[STILL.mode], of } };
}

export function sceneFor(request: ShareRequest, { form, figure }: Choices): Description {
  return formsOf(request, figure)[form]?.of(request.scene) ?? request.scene;
}

/** The element's attributes for all that has been chosen. */
export function attributesFor(request: ShareRequest, choices: Choices): Description {
  const { mode = "", ...scene } = sceneFor(request, choices);
  const { theme, lang, autoplay, controls } = choices;
  const plays = autoplay && kindOf(mode).autoplays;
  // A scene that is paused at a turn does not play by itself.
  const turn = !plays && scene.turn;
  return {
    mode,
    ...described({ ...scene, turn, theme, lang, controls: controls && (controls.join(" ") || "none") }),
    ...(plays && { autoplay: "" }),
  };
}

/** What the chosen form cannot hold. */
export function omissionOf(request: ShareRequest, { form }: Choices): Omission | undefined {
  return formsOf(request)[form]?.omits;
}

/** What the Picture tab is of: the scene, or one figure of its board. */
export function picturedIn({ scene, shown }: ShareRequest, { figure, format }: Choices): Description {
  const still = (figure || format === "matrix") && stillOf(shown);
  return still ? showing(still, figure) : scene;
}

export function formatsFor({ shown }: ShareRequest, plays: boolean): Output[] {
  const offered: Partial<Record<Output, boolean>> = { gif: plays, matrix: stillOf(shown) !== undefined };
  return (Object.keys(FORMAT_NAMES) as Output[]).filter((format) => offered[format] ?? true);
}

/** A picture cannot follow the page that it ends up in, so it is light and in the builder's language. */
export function lookOf({ language }: ShareRequest, { theme, lang }: Choices): SittingOptions {
  return { language: pickLanguage([lang || language]), theme: theme === "dark" ? theme : "light" };
}
