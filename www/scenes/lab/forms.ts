import type { Depiction, FigureType, Omission } from "../../parts/scene/kind.js";
import { type Description, described } from "../../parts/storage/description.js";

/** The tools whose code is fetched when first used. */
export const PICTURE_NAMES = [
  "chips",
  "trade",
  "laplacian",
  "smith",
  "clocks",
  "whole",
  "involutions",
  "sylow",
  "symmetric",
  "worth",
] as const;

export type PictureName = (typeof PICTURE_NAMES)[number];

export function isPicture(name: string): name is PictureName {
  return PICTURE_NAMES.includes(name as PictureName);
}

/** The tool at work. Under the lesson editor it is named by `tool`. */
export function toolOf({ show = "start", tool = "start" }: Description): string {
  return show === "lesson" ? tool : show;
}

/** What the clicks after `from` are, unless `run` says otherwise. */
export function usualRunOf(tool: string): "clicks" | "identity" | "inverse" {
  return tool === "identity" ? "identity" : tool === "inverse" || tool === "challenge" ? "inverse" : "clicks";
}

/** The description of a demonstration that opens on what a lab shows. */
export function asDemonstration(description: Description): Description {
  const { tool: _tool, run, turn, identity, ...rest } = description;
  const tool = toolOf(description);
  // An identity or an inverse that was played from the opening tables is the thing to show.
  const show = tool === "start" && run ? run : tool;
  const wouldPlayOn = tool === "order" && rest.from === undefined;
  return described({
    ...rest,
    mode: "demo",
    show,
    identity: show !== "inverse" && identity,
    run: wouldPlayOn ? "none" : run !== usualRunOf(show) && run,
    turn: turn !== "end" && turn,
  });
}

/** The figure that holds all that a tool shows. */
const FIGURES: Record<string, FigureType> = {
  start: "board",
  clicks: "board",
  edit: "board",
  identity: "identity",
  inverse: "inverse",
  odometer: "odometer",
};

export function labPictures(description: Description): Depiction {
  const { size, start, clicks, from, turn, identity, counts, cells } = description;
  const tool = toolOf(description);
  const run = from === undefined || tool === "order" ? "clicks" : (description.run ?? usualRunOf(tool));
  const played = run === "identity" || run === "inverse" ? run : undefined;
  const chosen = tool === "start" && identity && !clicks ? "identity" : undefined;
  const omits: Omission[] = [];
  if (!FIGURES[tool]) omits.push("panel");
  if (turn !== undefined && turn !== "end") omits.push("pause");
  return {
    size,
    start,
    clicks: tool === "four" ? `${cells}x4` : clicks,
    from,
    demonstrated: played !== undefined,
    identity,
    table: counts,
    usual: played ?? chosen ?? FIGURES[tool] ?? (tool === "views" ? "tree" : "board"),
    omits,
  };
}
