import type { Painter } from "../../parts/picture/painter.js";
import { workbenchPainter } from "../../parts/workbench/painter.js";
import type { WorkbenchScene } from "../../parts/workbench/state.js";
import { asDemonstration } from "./toolbox.js";

/** A film plays what the tool would demonstrate, whether or not Play has been pressed. */
export const painter: Painter<WorkbenchScene> = {
  ...workbenchPainter,
  played(description) {
    const { run, ...cued } = asDemonstration(description);
    return run && run !== "none" ? { ...cued, run } : cued;
  },
};
