import { PICTURE_NAMES, type PictureName } from "../forms.js";
import { Editing } from "./edit.js";
import { Identities, Opening } from "./identity.js";
import { WayBack } from "./inverse.js";
import { Orders } from "./order.js";
import { FourForOne, TwoOrders } from "./pair.js";
import { Replay } from "./replay.js";
import { Structure } from "./structure.js";
import { Subgroup } from "./subgroup.js";
import { ThreeViews } from "./views.js";

/** By the values of the `show` attribute. */
export const TOOLS = {
  start: Opening,
  clicks: Replay,
  identity: Identities,
  inverse: WayBack,
  challenge: WayBack,
  views: ThreeViews,
  odometer: Replay,
  compare: TwoOrders,
  four: FourForOne,
  subgroup: Subgroup,
  order: Orders,
  structure: Structure,
  edit: Editing,
};

export type ToolName = keyof typeof TOOLS | PictureName;

export const TOOL_NAMES = [...Object.keys(TOOLS), ...PICTURE_NAMES] as ToolName[];

/** The menu: the tools under the questions that they answer. The rest are reached from one of these. */
export const QUESTIONS = {
  order: ["compare", "chips"],
  back: ["identity", "inverse", "trade"],
  group: ["views", "laplacian", "smith", "clocks", "structure"],
  inside: ["order", "subgroup", "whole", "involutions", "sylow", "symmetric"],
  score: ["odometer", "worth"],
} satisfies Record<string, ToolName[]>;

/** The entry that a tool without one of its own stands in for while it is in use. */
export const REACHED_FROM: Partial<Record<string, ToolName>> = {
  challenge: "inverse",
  four: "trade",
  clicks: "odometer",
};
