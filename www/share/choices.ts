import { type FigureOptions, Game } from "../generated/full.js";
import type { Description } from "../parts/scene/host.js";
import { isExhibit } from "../parts/scene/modes.js";
import type { Subject } from "../scenes/figure/subjects.js";
import type { ShareRequest } from "./request.js";

export const TABS = ["link", "tag", "iframe", "picture"] as const;

export type Tab = (typeof TABS)[number];

/** What the visitor has chosen in the builder. Empty strings leave a matter to the host page. */
export interface Choices {
  mode: string;
  subject: Subject;
  theme: string;
  lang: string;
  autoplay: boolean;
  /** Undefined keeps the mode's usual controls. */
  controls?: string[];
  /** Where their copies of the script and of the site will lie. */
  script: string;
  site: string;
}

/** What each part of the form is given. */
export interface FormProps {
  request: ShareRequest;
  choices: Choices;
  onChoose: (change: Partial<Choices>) => void;
}

export function modesFor({ mode = "play" }: Description): string[] {
  if (isExhibit(mode)) return [mode];
  return mode === "lesson" ? ["lesson", "figure"] : [...new Set([mode, "demo", "lab", "figure"])];
}

/** The element's attributes for a scene in the chosen mode. `board` is the game in it, for a lesson's step. */
export function attributesFor(scene: Description, board: Description, choices: Choices): Description {
  const { mode, subject, theme, lang, autoplay, controls } = choices;
  const { steps: _steps, target: _target, ...free } = scene;
  const { size = "", start = "" } = board;
  const clicks = clicksFor(board, subject);
  // A daily board in a post follows the calendar, where a link keeps its date.
  const ofMode =
    mode === "figure"
      ? { size, start, clicks, show: subject, identity: subject === "identity" ? listedIdentity(board) : "" }
      : mode === "daily"
        ? {}
        : mode === scene.mode
          ? scene
          : free;
  const given = {
    ...ofMode,
    theme,
    lang,
    controls: controls && mode !== "figure" ? controls.join(" ") || "none" : "",
  };
  const kept = Object.entries(given).filter(([name, value]) => value && name !== "mode");
  return { mode, ...Object.fromEntries(kept), ...(autoplay && mode === "demo" && { autoplay: "" }) };
}

export function figureFor(board: Description, { subject, theme }: Choices): FigureOptions {
  const { size, start } = board;
  const clicks = clicksFor(board, subject);
  return {
    size,
    start,
    clicks,
    show: subject,
    identity: listedIdentity(board) || undefined,
    theme: theme || undefined,
  };
}

/** Figures number the identities, and know nothing of the lab's one-dial presets. */
function listedIdentity({ identity = "" }: Description): string {
  return /^(\d+|recurrent)$/.test(identity) ? identity : "";
}

/** An inverse or an identity belongs to the clicks before its demonstration, not to those that it added. */
function clicksFor({ size, start, clicks = "", from, show }: Description, subject: Subject): string {
  const isDemonstrated = (name?: string): boolean => name === "inverse" || name === "identity";
  if (from === undefined || !isDemonstrated(show) || !isDemonstrated(subject)) return clicks;
  const game = new Game({ size, start });
  game.play(clicks);
  game.rewind(Number(from));
  const before = game.clicksText();
  game.free();
  return before;
}
