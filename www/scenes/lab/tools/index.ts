import type { Lab } from "../state.js";
import type { ToolMaker } from "../tool.js";
import { edit } from "./edit.js";
import { identity } from "./identity.js";
import { challenge, inverse } from "./inverse.js";
import { lessonEditor } from "./lesson.js";
import { order } from "./order.js";
import { compare, four } from "./pair.js";
import { clicks, odometer } from "./replay.js";
import { start } from "./start.js";
import { structure } from "./structure.js";
import { subgroup } from "./subgroup.js";
import { views } from "./views.js";

/** By the values of the `show` attribute. */
export const TOOLS = {
  start,
  clicks,
  identity,
  inverse,
  challenge,
  views,
  odometer,
  compare,
  four,
  subgroup,
  order,
  structure,
  edit,
  lesson: lessonEditor,
} satisfies Record<string, ToolMaker>;

export type ToolName = keyof typeof TOOLS;

export const TOOL_NAMES = Object.keys(TOOLS) as [ToolName, ...ToolName[]];

/** Leaves out those that are another tool in a special state, and lessons where there is no site to open them. */
export function menuOfTools({ toolName, host }: Lab): ToolName[] {
  const unlisted = ["clicks", toolName === "challenge" ? "inverse" : "challenge", host.site ? "" : "lesson"];
  return TOOL_NAMES.filter((name) => name === toolName || !unlisted.includes(name));
}
