import { readCount } from "../../parts/scene/attributes.js";
import { CLASSIC_STEPS } from "../../parts/scene/board-attributes.js";
import type { Host } from "../../parts/scene/host.js";
import { Scene } from "../../parts/scene/scene.js";
import { type Declared, described } from "../../parts/storage/description.js";
import { type BestScore, engine, using } from "../../wasm/engine.js";
import type reference from "./reference.json";
import { refuse } from "./strings.js";

type Attributes = Declared<typeof reference>;

const USUAL_STEPS = "30";

/** The best score on 5×5, and what each click adds to it, against the number of clicks. */
export class Chart extends Scene {
  scores: BestScore[] = [];
  picked = 0;

  constructor(description: Attributes, host: Host) {
    super(host);
    this.begin(description);
  }

  private get usualPick(): number {
    return Math.min(CLASSIC_STEPS, this.scores.length);
  }

  pick(steps: number): void {
    this.picked = steps;
    this.chose();
  }

  describe(): Attributes {
    return described({ steps: this.scores.length, pick: this.picked !== this.usualPick && this.picked });
  }

  protected restore({ steps = USUAL_STEPS, size, start, pick }: Attributes): void {
    if (!using(new engine.game.Game({ size, start, steps: CLASSIC_STEPS }), (game) => game.setup().classic))
      throw refuse("ClassicOnly");
    this.scores = engine.solver.bestScores(steps);
    this.picked = pick === undefined ? this.usualPick : readCount("pick", pick, this.scores.length, 1);
  }
}
