import { dialAt, nameOf, placeOf } from "../../../parts/board/geometry.js";
import { inField } from "../../../parts/language/problems.js";
import { Session } from "../../../parts/playback/session.js";
import { readDials } from "../../../parts/scene/board-attributes.js";
import { type Description, described } from "../../../parts/storage/description.js";
import { type Chain, type ClickList, engine } from "../../../wasm/engine.js";
import type { Lab } from "../state.js";
import type { Tool } from "./tool.js";

/** A tool with a second board from the same start, whose playback keeps in step with the first. */
export abstract class Pair {
  private readonly second: Session;

  constructor(readonly lab: Lab) {
    this.second = new Session(new engine.game.Game({ start: lab.session.setup.start }), lab.host);
    this.second.player.steady = true;
  }

  /** The second board, as far through its clicks as the first is. */
  get twin(): Session {
    const { position, end, caughtUp } = this.lab.session.player;
    const { player } = this.second;
    player.moveTo(caughtUp ? player.end : (position * player.end) / end);
    return this.second;
  }

  dispose(): void {
    this.second.game.free();
  }

  protected setTwin(clicks: ClickList): void {
    this.second.cutTo((game) => game.replace(clicks));
  }
}

/** The same clicks in two orders. */
export class TwoOrders extends Pair implements Tool {
  readonly playsAtOnce = true;

  constructor(lab: Lab, { versus }: Description) {
    super(lab);
    inField("versus", () => this.setTwin(versus ?? this.runs().reverse().join(" ")));
  }

  describe(): Description {
    return described({ versus: this.twin.game.clicksText() });
  }

  demonstrate(): void {
    this.lab.startRun("clicks", 0);
  }

  press(dial: number): Chain | null {
    this.lab.session.player.skip();
    return this.lab.click(dial);
  }

  clicked(): void {
    this.setTwin(this.runs().reverse().join(" "));
    this.demonstrate();
  }

  shuffle(): void {
    const ranked = this.runs().map((run) => ({ run, rank: Math.random() }));
    const shuffled = ranked.sort((a, b) => a.rank - b.rank).map(({ run }) => run);
    this.lab.remember();
    this.setTwin(shuffled.join(" "));
    this.lab.played(() => this.demonstrate());
  }

  private runs(): string[] {
    return this.lab.session.game.clicksText().split(" ");
  }
}

/** Four clicks on one dial, beside one on each of its neighbours. */
export class FourForOne extends Pair implements Tool {
  readonly hiddenClicks: string;
  dial: number;

  constructor(lab: Lab, { cells = "" }: Description) {
    super(lab);
    const { setup, game } = lab.session;
    this.dial =
      readDials("cells", cells, setup.size)[0] ?? dialAt(setup, [setup.rows >> 1, setup.columns >> 1]);
    this.hiddenClicks = game.clicksText();
    this.show();
  }

  describe(): Description {
    return { cells: nameOf(this.lab.session.setup, this.dial) };
  }

  press(dial: number): null {
    this.dial = dial;
    this.lab.played(() => this.show());
    return null;
  }

  override dispose(): void {
    this.lab.session.cutTo((game) => game.replace(this.hiddenClicks));
    super.dispose();
  }

  private show(): void {
    const { session } = this.lab;
    const place = placeOf(session.setup, this.dial);
    session.replace(Array(4).fill(place));
    this.setTwin(session.game.neighbours(...place));
    this.lab.startRun("clicks", 0);
  }
}
