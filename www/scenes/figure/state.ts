import { inField } from "../../parts/language/problems.js";
import { Session } from "../../parts/playback/session.js";
import { readChoice, readCount } from "../../parts/scene/attributes.js";
import { CLASSIC_STEPS, clicksOf, readTable, withTableClicked } from "../../parts/scene/board-attributes.js";
import type { Host } from "../../parts/scene/host.js";
import { FIGURE_TYPES } from "../../parts/scene/kind.js";
import { type Quoted, Scene, type Screen } from "../../parts/scene/scene.js";
import { type Declared, described } from "../../parts/storage/description.js";
import { describeGame } from "../../parts/storage/saved-game.js";
import { type Demonstration, demonstrationFrom } from "../../parts/workbench/demonstration.js";
import { Answers } from "../../wasm/answers.js";
import { type ClickList, type Count, type Counts, engine, type Game } from "../../wasm/engine.js";
import type { Answer, Problem } from "../../wasm/problem.js";
import { runOnce } from "../../wasm/runner.js";
import type reference from "./reference.json";

type Attributes = Declared<typeof reference>;

/** The longest game that the solver takes. */
const MOST_STEPS = 1000;

/** Long enough to see the two boards of an identity or an inverse laid on each other. */
const VERDICT_SECONDS = 3.5;

const TYPES = [...FIGURE_TYPES, "table", "best", "orders", "worth"] as const;

const rowsOf = <T>(counts?: Counts<T>): T[][] | undefined => (Array.isArray(counts) ? counts : undefined);

/** A picture of a board, or of one of its tables, that can be played in place. */
export class Figure extends Scene {
  declare session: Session<Game>;
  type!: (typeof TYPES)[number];
  /** Its clicks being played, in place of the picture. */
  film?: Screen & { demonstration?: Demonstration; rested: number };
  /** Whether a best play is still being searched for, or was found without proof. */
  search?: "running" | "unproven";
  private failure?: Problem;
  private cancelSearch?: () => void;
  private answers!: Answers;
  private counts?: number[][];
  private choice: Attributes = {};

  constructor(description: Attributes, host: Host) {
    super(host);
    this.begin(description);
  }

  /** The table to show, where it is not the board. */
  get table(): Answer<Count[][]> {
    const { answers, type, session } = this;
    if (type === "orders") return { value: rowsOf(answers.ask("vertexOrders").value) };
    if (type === "worth") return { value: rowsOf(answers.ask("score", { clicks: "" }).value?.worth) };
    if (type !== "pile") return { value: this.counts ?? session.game.counts(), error: this.failure };
    const { value, error } = answers.ask("forms", { board: session.totals.board });
    return { value: rowsOf(value?.recurrent), error };
  }

  /** Whether its table is played after its clicks, and not the clicks themselves. */
  get playsTable(): boolean {
    return ["inverse", "identity", "table"].includes(this.type);
  }

  get canPlay(): boolean {
    return this.playsTable ? (this.counts?.flat().some(Boolean) ?? false) : this.session.totals.clicks > 0;
  }

  override get screen(): Screen {
    return this.film ?? { session: this.session, from: 0 };
  }

  /** A tap plays its table after its clicks, or else the clicks themselves. */
  override quoted(): Quoted {
    const { game, totals } = this.session;
    const table = this.playsTable ? clicksOf(this.counts ?? []) : "";
    return {
      clicks: `${game.clicksText()} ${table}`,
      from: this.playsTable ? totals.clicks : 0,
      steps: this.choice.steps,
      inHand:
        this.type === "table"
          ? totals.clicks + (this.counts ?? []).flat().reduce((sum, count) => sum + count, 0)
          : totals.clicks,
    };
  }

  override cueUp(): void {
    if (!this.film) this.makeFilm(this.playsTable ? clicksOf(this.counts ?? []) : undefined);
  }

  /** A tap plays it, or while it plays brings the picture back. */
  toggle(): void {
    if (this.film) this.endFilm();
    else {
      this.cueUp();
      this.roll();
    }
    this.host.redraw();
  }

  override autoplay(): void {
    if (this.host.reducedMotion || !this.canPlay) return;
    this.cueUp();
    this.roll();
  }

  override finish(): void {
    this.endFilm();
  }

  override perform(clicks: string): void {
    const before = this.session.totals.turns;
    inField("clicks", () => this.session.cutTo((game) => game.play(clicks)));
    if (this.type === "best") [this.type, this.choice] = ["board", {}];
    if (this.type !== "identity" && this.type !== "table") this.counts = this.tableOf(this.session.game);
    this.makeFilm(undefined, before);
    if (this.host.reducedMotion) this.endFilm();
    else this.roll();
    this.moved(this.session.standing());
  }

  override advance(seconds: number): boolean {
    const { film } = this;
    if (!film) return false;
    const isMoving = film.session.player.advance(seconds);
    if (!film.session.player.caughtUp) return isMoving;
    film.rested += seconds;
    if (isMoving || (film.demonstration && film.rested < VERDICT_SECONDS)) return true;
    this.endFilm();
    return false;
  }

  describe(): Attributes {
    const { clicks, ...board } = describeGame(this.session.game);
    return described({ ...board, clicks: this.type !== "best" && clicks, show: this.type, ...this.choice });
  }

  override rest(): void {
    this.answers.stop();
  }

  override dispose(): void {
    this.cancelSearch?.();
    this.endFilm();
    super.dispose();
  }

  protected restore(description: Attributes): void {
    const { show, identity, counts, steps = String(CLASSIC_STEPS) } = description;
    this.type = readChoice("show", show ?? (identity && "identity"), TYPES);
    const typed = this.type === "table" ? readTable(description) : undefined;
    const { size = typed?.size, start, clicks = "" } = typed ? description : withTableClicked(description);
    const game = new engine.core.Game({ size, start });
    inField("clicks", () => game.play(this.type === "best" ? "" : clicks));
    const chosen = this.type === "identity" ? game.identity(identity) : undefined;
    const limit = this.type === "best" && readCount("steps", steps, MOST_STEPS, 1);
    this.counts = (typed ?? chosen)?.counts ?? this.tableOf(game);
    this.choice = described({ identity: identity && chosen?.name, counts: typed && counts, steps: limit });
    this.session = new Session(game, this.host);
    this.answers = new Answers(this.session.setup, () => this.host.redraw());
    if (limit) this.showBest(limit);
  }

  private showBest(steps: number): void {
    const { session } = this;
    const show = (clicks: ClickList): void => session.cutTo((game) => game.replace(clicks));
    const known = session.game.knownBest(steps);
    this.search = known ? undefined : "running";
    if (known) show(known);
    else
      this.cancelSearch = runOnce(
        "advise",
        { start: session.setup.start, steps, best: true },
        {
          done: ({ value, error }) => {
            [this.failure, this.search] = [error, value?.proven === false ? "unproven" : undefined];
            show(value?.hint.solution ?? "");
            this.chose();
          },
        },
      );
  }

  private tableOf(game: Game): number[][] | undefined {
    return this.type === "odometer"
      ? game.odometer()
      : this.type === "inverse"
        ? game.inverse().counts
        : undefined;
  }

  private makeFilm(more?: string, from = more === undefined ? 0 : this.session.totals.turns): void {
    this.endFilm();
    const game = new engine.game.Game({ start: this.session.setup.start });
    game.play(`${this.session.game.clicksText()} ${more ?? ""}`);
    const { type } = this;
    const session = new Session(game, this.host);
    const comesBack = more !== undefined && (type === "identity" || type === "inverse");
    const demonstration = comesBack
      ? demonstrationFrom(session, type, this.session.totals.clicks)
      : undefined;
    this.film = { session, from, demonstration, rested: 0 };
    this.film.session.player.steady = true;
    this.film.session.player.seek(from);
  }

  private roll(): void {
    this.film?.session.player.runTo(Number.POSITIVE_INFINITY);
  }

  private endFilm(): void {
    this.film?.session.game.free();
    this.film = undefined;
  }
}
