// The lab's pictures of why things are true. They are fetched together, when the first is used.
import type { PictureName } from "../forms.js";
import type { ToolView } from "../panels/index.js";
import type { Tool, ToolClass } from "../tools/tool.js";
import { Chips, chipsView } from "./chips.js";
import { Clocks, clocksView } from "./clocks.js";
import { Involutions, involutionsView } from "./involutions.js";
import { Laplacian, laplacianView } from "./laplacian.js";
import { Smith, smithView } from "./smith.js";
import { Sylow, sylowView } from "./sylow.js";
import { Symmetric, symmetricView } from "./symmetric.js";
import { Trade, tradeView } from "./trade.js";
import { Whole, wholeView } from "./whole.js";
import { Worth, worthView } from "./worth.js";

export { default as styles } from "./styles.css";

function picture<State extends Tool>(
  make: ToolClass<State>,
  view: ToolView<State>,
): { make: ToolClass; view: ToolView<Tool> } {
  return { make, view };
}

export const PICTURES: Record<PictureName, ReturnType<typeof picture>> = {
  chips: picture(Chips, chipsView),
  trade: picture(Trade, tradeView),
  laplacian: picture(Laplacian, laplacianView),
  smith: picture(Smith, smithView),
  clocks: picture(Clocks, clocksView),
  whole: picture(Whole, wholeView),
  involutions: picture(Involutions, involutionsView),
  sylow: picture(Sylow, sylowView),
  symmetric: picture(Symmetric, symmetricView),
  worth: picture(Worth, worthView),
};
