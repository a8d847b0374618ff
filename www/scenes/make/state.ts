import type { Appearance } from "../../parts/board/appearance.js";
import { dialAt, nameOf } from "../../parts/board/geometry.js";
import { commonText } from "../../parts/language/common.js";
import { inField } from "../../parts/language/problems.js";
import { Session } from "../../parts/playback/session.js";
import { readChoice, refuseAttribute } from "../../parts/scene/attributes.js";
import type { Host } from "../../parts/scene/host.js";
import { Scene } from "../../parts/scene/scene.js";
import { among, type Declared, type Description, described } from "../../parts/storage/description.js";
import { describeGame } from "../../parts/storage/saved-game.js";
import type { Shelf } from "../../parts/storage/shelf.js";
import { type Chain, engine, type LevelInfo, using, type Verdict } from "../../wasm/engine.js";
import { Collection, type Draft, levelOf, type Made } from "./collection.js";
import type reference from "./reference.json";
import { makeText, refuse } from "./strings.js";

type Attributes = Declared<typeof reference>;

export const KINDS = ["riddle", "score"] as const;
const SHOWN = ["click", "turn", "lock", "list"] as const;
const USUAL_SIZE = "4x4";
const DIRECTIONS = "URDL";

/** A draft of a puzzle, and the list of those that were sent. */
export class Maker extends Scene {
  declare session: Session;
  send: (typeof KINDS)[number] = "riddle";
  show: (typeof SHOWN)[number] = "click";
  locked: number[] = [];
  /** Why the last tap did nothing. */
  refusal?: "spent" | "locked" | "last";
  readonly collection: Collection;
  /** What has been deleted from the list, with where it stood, the latest last. */
  readonly deleted: { made: Made; at: number }[] = [];
  private judged?: { draft: string; puzzle?: LevelInfo & Verdict };

  constructor(description: Attributes, host: Host, shelf: Shelf) {
    const label = String(new URLSearchParams(among(["size", "start", "cells", "clicks"], description)));
    super(host, shelf.work(label ? `make?${label}` : "make"));
    this.collection = new Collection(shelf.name !== undefined, (problem) => host.notify(problem));
    this.begin(description);
  }

  get draft(): Draft {
    const { game, setup } = this.session;
    return {
      start: setup.start,
      cells: describeGame(game).cells,
      clicks: game.clicksText(),
      send: this.send,
    };
  }

  /** What the engine makes of the draft, unless its clicks change nothing. */
  get puzzle(): (LevelInfo & Verdict) | undefined {
    const draft = JSON.stringify(this.draft);
    if (this.judged?.draft !== draft) {
      const level = levelOf(this.draft);
      this.judged = { draft, puzzle: level && using(level, (it) => ({ ...it.info(), ...it.verdict() })) };
    }
    return this.judged.puzzle;
  }

  /** The start while that is being set, and otherwise where the clicks lead. */
  get board(): string {
    return this.isSetting ? this.session.setup.start : this.session.totals.board;
  }

  get appearance(): Appearance {
    const { session, locked: dimmed } = this;
    if (!this.isSetting) return { ...session.appearance(), badges: session.player.frame.made, dimmed };
    const { rows, columns } = session.setup;
    const directions = [...this.board.replaceAll("/", "")].map((letter) => DIRECTIONS.indexOf(letter));
    return { rows, columns, directions, badges: session.game.counts().flat(), dimmed };
  }

  /** A lead and the rest, for under the board. */
  get note(): string[] {
    const text = makeText[this.host.language];
    const { puzzle, refusal, show, session } = this;
    const { clicks, stepsLeft } = session.totals;
    const verdict = puzzle && (puzzle.target === null ? text.riddle(puzzle) : text.score(puzzle));
    const lead = verdict ?? (clicks > 0 ? text.noChange : "");
    if (refusal) return [lead, refusal === "spent" ? text.spent(clicks) : text.refusals[refusal]];
    if (show === "turn" || show === "lock") return [lead, text.tips[show]];
    if (!puzzle)
      return clicks > 0 ? [lead, text.another] : [text.begin(stepsLeft ?? 0), text.tips[this.send]];
    const steps = puzzle.steps ?? 0;
    return [lead, steps < clicks ? text.fewer(steps) : text.tips[this.send]];
  }

  private get isSetting(): boolean {
    return this.show === "turn" || this.show === "lock";
  }

  protected override get hasMoves(): boolean {
    return this.session.totals.clicks > 0;
  }

  override press(dial: number): Chain | null {
    const isLocked = this.locked.includes(dial);
    const chain = isLocked ? null : this.session.click(dial);
    this.refusal = undefined;
    if (chain) this.moved();
    else this.decline(isLocked ? "locked" : "spent");
    return chain;
  }

  tap(dial: number): void {
    if (this.show === "turn") this.turn(dial);
    else if (this.show === "lock") this.toggleLock(dial);
    else this.press(dial);
  }

  choose(choice: Partial<Pick<Maker, "send" | "show">>): void {
    Object.assign(this, choice, { refusal: undefined });
    this.collection.refresh();
    this.finish();
    this.chose(this.summary());
  }

  resize(size: string): void {
    this.replace({ size, send: this.send });
  }

  /** Takes the clicks away, and at a second press the turns and locks. */
  override restart(): void {
    const kept = this.hasMoves ? ["size", "start", "cells", "send"] : ["size", "send"];
    this.replace(among(kept, this.describe()));
  }

  /** Puts the draft in the list, and gives the name of its level. */
  keep(): string | undefined {
    const level = this.puzzle?.name;
    if (level) this.collection.add([{ level, ...this.draft }]);
    return level;
  }

  edit({ level: _, ...draft }: Made): void {
    this.replace(described({ ...draft }));
  }

  delete(made: Made): void {
    this.deleted.push({ made, at: this.collection.puzzles.indexOf(made) });
    this.collection.remove(made.level);
    this.host.say(makeText[this.host.language].deleted);
    this.host.redraw();
  }

  undelete(): boolean {
    const last = this.deleted.pop();
    if (last) this.collection.add([last.made], last.at);
    this.host.redraw();
    return last !== undefined;
  }

  override get canUndo(): boolean {
    return this.show === "list" ? this.deleted.length > 0 : super.canUndo;
  }

  override undo(): boolean {
    return this.show === "list" ? this.undelete() : super.undo();
  }

  /** Takes as much of a link's board as fits. The draft that was here is an undo away. */
  override turnTo(given: Description): void {
    const { size = given.start ? undefined : USUAL_SIZE, start, clicks = "" } = given;
    if (!(given.size ?? start ?? given.cells ?? given.clicks)) {
      super.turnTo(given);
      return;
    }
    const { Level } = engine.solver;
    const [side, count] = using(new engine.game.Game({ size, start }), (game) => {
      inField("clicks", () => game.play(clicks));
      return [Math.max(game.setup().rows, game.setup().columns), game.totals().clicks];
    });
    if (side > Level.longestSide()) this.host.notify(refuse("TooLarge", Level.longestSide()));
    else if (count <= Level.mostClicks()) this.replace(given);
    else {
      this.replace({ ...given, clicks: "" });
      this.host.notify(refuse("TooManyToCarry", Level.mostClicks()));
    }
  }

  describe(): Attributes {
    return described({
      ...among(["size", "start", "cells", "clicks"], describeGame(this.session.game)),
      send: this.send !== "riddle" && this.send,
      show: this.show !== "click" && this.show,
    });
  }

  /** The clicks are the answer, so they are never shared. */
  override shared(): Description {
    const level = this.keep();
    if (level) return { mode: "puzzle", level };
    return { mode: "make", ...among(["size", "start", "cells", "send"], this.describe()) };
  }

  override followOtherTab(): void {
    this.collection.refresh();
    super.followOtherTab();
  }

  override advance(seconds: number): boolean {
    return this.session.player.advance(seconds);
  }

  protected override summary(): string {
    const clicks = commonText[this.host.language].clicks(this.session.totals.clicks);
    return this.show === "list" ? "" : `${clicks}. ${this.note.join(" ")}`;
  }

  protected override withoutLastMove(): Attributes {
    const { game, totals } = this.session;
    return { ...this.describe(), clicks: game.clicksText(totals.clicks - 1) };
  }

  protected restore({
    start,
    size = start ? undefined : USUAL_SIZE,
    cells,
    clicks = "",
    ...rest
  }: Attributes): void {
    const { Level } = engine.solver;
    const [send, show] = [readChoice("send", rest.send, KINDS), readChoice("show", rest.show, SHOWN)];
    const game = new engine.game.Game({ size, start, cells, steps: Level.mostClicks(), target: null });
    const setup = game.setup();
    try {
      if (Math.max(setup.rows, setup.columns) > Level.longestSide())
        refuseAttribute("size", refuse("TooLarge", Level.longestSide()));
      inField("clicks", () => game.play(clicks));
    } catch (error) {
      game.free();
      throw error;
    }
    this.session?.game.free();
    this.session = new Session(game, this.host);
    this.session.player.skip();
    const open = game.rules().cells?.map((place) => dialAt(setup, place));
    this.locked = this.dials().filter((dial) => open && !open.includes(dial));
    [this.send, this.show, this.refusal] = [send, show, undefined];
  }

  private dials(): number[] {
    const { rows, columns } = this.session.setup;
    return [...Array(rows * columns).keys()];
  }

  private turn(dial: number): void {
    let index = 0;
    const start = this.session.setup.start.replace(/\w/g, (letter) =>
      index++ === dial ? DIRECTIONS.charAt((DIRECTIONS.indexOf(letter) + 1) % 4) : letter,
    );
    this.replace({ ...this.describe(), start });
  }

  /** A locked dial loses its clicks. */
  private toggleLock(dial: number): void {
    const { setup, game } = this.session;
    const open = this.dials().filter((each) => this.locked.includes(each) === (each === dial));
    if (open.length === 0) {
      this.decline("last");
      return;
    }
    const runs = game.state().clicks.filter(([row = 0, column = 0]) => dialAt(setup, [row, column]) !== dial);
    this.replace({
      ...this.describe(),
      cells: open.map((each) => nameOf(setup, each)).join(" "),
      clicks: runs.map(([row, column, times = 1]) => `${row},${column}x${times}`).join(" "),
    });
  }

  private decline(refusal: Maker["refusal"]): void {
    this.refusal = refusal;
    this.host.say(this.note.join(" "));
    this.host.redraw();
  }
}
