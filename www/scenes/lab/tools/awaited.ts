import type { Description } from "../../../parts/storage/description.js";
import { type Problem, problemOf } from "../../../wasm/problem.js";
import type { Lab } from "../state.js";
import type { Tool } from "./tool.js";

/** Stands in for a picture whose code is on the way, and keeps its choices meanwhile. */
export class Awaited implements Tool {
  failure?: Problem;

  constructor(
    readonly lab: Lab,
    private readonly choices: Description,
  ) {
    this.fetch();
  }

  fetch(): void {
    const { lab } = this;
    this.failure = undefined;
    const settle = (failure?: Problem): void => {
      if (lab.tool !== this) return;
      this.failure = failure;
      if (!failure) lab.reopenTool();
      lab.host.redraw();
    };
    lab.pictures.load().then(
      () => settle(),
      (error) => settle(problemOf(error)),
    );
  }

  describe(): Description {
    return this.choices;
  }
}
