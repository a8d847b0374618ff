import type { ComponentChildren } from "preact";
import type { Lab } from "../state.js";
import type { TOOLS, ToolName } from "../tools/index.js";
import { editPanel } from "./edit.js";
import { identityPanel } from "./identity.js";
import { inversePanel } from "./inverse.js";
import { orderPanel } from "./order.js";
import { compareView, fourView } from "./pair.js";
import { clicksPanel, odometerPanel } from "./replay.js";
import { startPanel } from "./start.js";
import { structurePanel } from "./structure.js";
import { subgroupPanel } from "./subgroup.js";
import { viewsPanel } from "./views.js";

interface ToolView<State> {
  panel(tool: State): ComponentChildren;
  /** Puts something around the board. */
  stage?(tool: State, board: ComponentChildren): ComponentChildren;
}

const VIEWS: { [Name in ToolName]: ToolView<InstanceType<(typeof TOOLS)[Name]>> } = {
  start: { panel: startPanel },
  clicks: { panel: clicksPanel },
  identity: { panel: identityPanel },
  inverse: { panel: inversePanel },
  challenge: { panel: inversePanel },
  views: { panel: viewsPanel },
  odometer: { panel: odometerPanel },
  compare: compareView,
  four: fourView,
  subgroup: { panel: subgroupPanel },
  order: { panel: orderPanel },
  structure: { panel: structurePanel },
  edit: { panel: editPanel },
};

/** The view of the tool that is in use. */
export function toolView({ toolName }: Lab): ToolView<Lab["tool"]> {
  return VIEWS[toolName] as ToolView<Lab["tool"]>;
}
