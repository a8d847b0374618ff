import type { ComponentChildren } from "preact";
import { isPicture } from "../forms.js";
import type { Lab } from "../state.js";
import { Awaited } from "../tools/awaited.js";
import type { TOOLS } from "../tools/index.js";
import { editPanel } from "./edit.js";
import { identityPanel } from "./identity.js";
import { inversePanel } from "./inverse.js";
import { orderPanel } from "./order.js";
import { compareView, fourView } from "./pair.js";
import { awaitedPanel } from "./parts.js";
import { clicksPanel, odometerPanel } from "./replay.js";
import { startPanel } from "./start.js";
import { structurePanel } from "./structure.js";
import { subgroupPanel } from "./subgroup.js";
import { viewsPanel } from "./views.js";

export interface ToolView<State> {
  /** It is given the board too, for where the stage shows something else. */
  panel(tool: State, board: ComponentChildren): ComponentChildren;
  /** Puts something around the board. */
  stage?(tool: State, board: ComponentChildren): ComponentChildren;
}

const VIEWS: { [Name in keyof typeof TOOLS]: ToolView<InstanceType<(typeof TOOLS)[Name]>> } = {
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
export function toolView({ tool, toolName, pictures }: Lab): ToolView<Lab["tool"]> {
  if (isPicture(toolName)) {
    const view = tool instanceof Awaited ? undefined : pictures.loaded?.PICTURES[toolName].view;
    return view ?? ({ panel: awaitedPanel } as ToolView<Lab["tool"]>);
  }
  return VIEWS[toolName] as ToolView<Lab["tool"]>;
}
