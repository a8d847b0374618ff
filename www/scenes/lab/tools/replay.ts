import type { Description } from "../../../parts/storage/description.js";
import type { Lab } from "../state.js";
import type { Tool } from "./tool.js";

/** The given clicks, played again. */
export class Replay implements Tool {
  constructor(readonly lab: Lab) {}

  describe(): Description {
    return {};
  }

  demonstrate(): void {
    this.lab.startRun("clicks", 0);
  }
}
