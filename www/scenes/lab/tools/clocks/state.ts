import { inRows } from "../../../../parts/workbench/clicks.js";
import type { Script } from "../../../../parts/workbench/tool.js";
import type { Coordinates } from "../../../../wasm/engine.js";
import type { Answer } from "../../../../wasm/problem.js";
import { Identities } from "../../shared/identities.js";

/** One clock for each cyclic factor, showing the coordinates of the clicks on screen. */
export class Clocks extends Identities {
  private last?: Coordinates;

  get answer(): Answer<Coordinates> {
    const { answers, session } = this.bench;
    return answers.ask("coordinates", { counts: inRows(this.bench, session.player.frame.made) });
  }

  /** On a large board the hands stay where they were until the answer comes. */
  get hands(): Coordinates | undefined {
    this.last = this.answer.value ?? this.last;
    return this.last;
  }

  override script(): Script {
    return { kind: "clicks", replays: true };
  }
}
