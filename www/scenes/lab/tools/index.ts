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

export type ToolName = keyof typeof TOOLS;

export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];
