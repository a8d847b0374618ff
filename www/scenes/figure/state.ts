import { inField } from "../../parts/language/problems.js";
import { Session } from "../../parts/playback/session.js";
import { readChoice } from "../../parts/scene/attributes.js";
import { readTable, withTableClicked } from "../../parts/scene/board-attributes.js";
import type { Host } from "../../parts/scene/host.js";
import { FIGURE_TYPES } from "../../parts/scene/kind.js";
import { Scene } from "../../parts/scene/scene.js";
import { type Description, described } from "../../parts/storage/description.js";
import { describeGame } from "../../parts/storage/saved-game.js";
import { Answers } from "../../wasm/answers.js";
import { type Count, engine, type Game } from "../../wasm/engine.js";
import type { Answer } from "../../wasm/problem.js";

const TYPES = [...FIGURE_TYPES, "table"] as const;

/** A still picture of a board, or of one of its tables. */
export class Figure extends Scene {
  declare session: Session<Game>;
  type!: (typeof TYPES)[number];
  private answers!: Answers;
  private counts?: number[][];
  private choice: Description = {};

  constructor(description: Description, host: Host) {
    super(host);
    this.begin(description);
  }

  /** The table to show, where it is not the board. */
  get table(): Answer<Count[][]> {
    if (this.type !== "pile") return { value: this.counts };
    const { value, error } = this.answers.ask("forms", { board: this.session.totals.board });
    return { value: Array.isArray(value?.recurrent) ? value.recurrent : undefined, error };
  }

  describe(): Description {
    return { ...describeGame(this.session.game), show: this.type, ...this.choice };
  }

  override rest(): void {
    this.answers.stop();
  }

  protected restore(description: Description): void {
    const { show, identity, counts } = description;
    this.type = readChoice("show", show ?? (identity && "identity"), TYPES);
    const typed = this.type === "table" ? readTable(description) : undefined;
    const { size = typed?.size, start, clicks = "" } = typed ? description : withTableClicked(description);
    const game = new engine.group.Game({ size, start });
    inField("clicks", () => game.play(clicks));
    const chosen = this.type === "identity" ? game.identity(identity) : undefined;
    const tables: Partial<Record<Figure["type"], () => number[][]>> = {
      counts: () => game.counts(),
      odometer: () => game.odometer(),
      inverse: () => game.inverse().counts,
    };
    this.counts = (typed ?? chosen)?.counts ?? tables[this.type]?.();
    this.choice = described({ identity: identity && chosen?.name, counts: typed && counts });
    this.session = new Session(game, this.host);
    this.answers = new Answers(this.session.setup, () => this.host.redraw());
  }
}
