import { Answers } from "../../wasm/answers.js";
import { type Chain, type ClickList, engine, type Game, type Inverse } from "../../wasm/engine.js";
import { answerOf, type Problem, problemOf } from "../../wasm/problem.js";
import { inField } from "../language/problems.js";
import { Session } from "../playback/session.js";
import { plainWord, readChoice, readCount } from "../scene/attributes.js";
import type { Host } from "../scene/host.js";
import { type Cause, Scene, type Screen } from "../scene/scene.js";
import { among, type Description, described } from "../storage/description.js";
import { describeGame } from "../storage/saved-game.js";
import type { Work } from "../storage/work.js";
import { BOARD, readTool } from "./attributes.js";
import { askAfter, randomClicks } from "./clicks.js";
import {
  type Demonstration,
  demonstrationFrom,
  describeTurn,
  PLAYED,
  type Played,
  readTurn,
} from "./demonstration.js";
import type { Toolbox } from "./kind.js";
import type { Adding, Script, Tool, Workbench } from "./tool.js";
import { ToolHolder } from "./tool-holder.js";

/** A tool is `asked` for by attributes, `carried` to another board, or `taken` up in the middle of work. */
type Opening = "asked" | "carried" | "taken";

const inverses = new WeakMap<object, Inverse>();
const PLAYBACK = ["from", "run", "turn"];

/**
 * A board with one tool at work on it, which the lab and a demonstration both are. Playback is only a
 * place in the game's turns: the clicks change in `move` and `openBoard`, and nowhere else.
 */
export abstract class WorkbenchScene extends Scene implements Workbench {
  declare session: Session<Game>;
  answers!: Answers;
  demonstration?: Demonstration;
  undone = 0;
  /** Why the last thing asked for was not done. */
  refusal?: Problem;
  readonly holder: ToolHolder;
  /** The visitor's board. It is the one on screen unless the tool has its own. */
  private board!: Session<Game>;

  constructor(
    host: Host,
    readonly toolbox: Toolbox,
    work?: Work,
  ) {
    super(host, work);
    this.holder = new ToolHolder(toolbox.tools);
  }

  get acyclic(): boolean {
    return this.session.setup.cycles.length === 0;
  }

  /** It is asked for in every frame, and changes only with the totals. */
  get inverse(): Inverse {
    const { totals, game } = this.session;
    const inverse = inverses.get(totals) ?? game.inverse();
    inverses.set(totals, inverse);
    return inverse;
  }

  get earlierBoard(): Description | undefined {
    let found: Description | undefined;
    for (found of this.work.along("undo")) if (found.clicks) break;
    return found && among(BOARD, found);
  }

  override get hasMoves(): boolean {
    return this.session === this.board && this.board.totals.clicks > 0;
  }

  override get screen(): Screen {
    return { session: this.session, from: this.demonstration?.turn ?? 0 };
  }

  /** An identity or an inverse that is only being watched is not yet part of the board. */
  override get clicksInHand(): number {
    const { demonstration, session } = this;
    const isWatched = session.player.paused || (this.moves === 0 && !this.isResumed);
    return demonstration?.marks && isWatched ? demonstration.clicks : session.totals.clicks;
  }

  /** Someone stopped it there on purpose, so nothing plays on by itself. */
  protected get isPausedMidway(): boolean {
    const { paused, stop } = this.session.player;
    return this.demonstration !== undefined && paused && stop > this.demonstration.turn;
  }

  /** Whether the clicks that playback has yet to show are the demonstration's, and not the visitor's. */
  protected abstract get isRestCued(): boolean;

  /** What a description with no `from` or `run` has cued. */
  protected abstract scriptOf(tool: Tool): Script | undefined;

  override press(dial: number): Chain | null {
    const { tool } = this.holder;
    this.remember();
    return tool?.press ? tool.press(dial) : this.click(dial);
  }

  click(dial: number): Chain | null {
    let chain: Chain | null = null;
    this.move(
      "click",
      () => {
        chain = this.fromScreen().click(dial);
      },
      () => this.board.standing(chain ? { dial, chain } : undefined),
    );
    return chain;
  }

  add(clicks: ClickList): void {
    this.move("click", () => this.fromScreen().extend((game) => game.play(clicks)));
  }

  setClicks(clicks: string, then?: "replay"): void {
    this.move("cut", () => {
      this.board.cutTo((game) => game.replace(clicks));
      if (then) this.cue({ kind: "clicks", replays: true });
    });
  }

  scramble(): void {
    this.setClicks(`${this.board.game.clicksText()} ${randomClicks(this.board.setup)}`);
  }

  demonstrate(kind: Played, add: Adding): void {
    this.move("click", () => {
      this.fromScreen();
      this.cue({ kind, add });
    });
  }

  replay(change: () => void): void {
    this.remember();
    change();
    this.cue({ kind: "clicks", replays: true });
    this.moved();
  }

  /** A phrase that asks for what is demonstrated already has it played again. */
  override perform(clicks: string, kind: Played): void {
    if (this.session !== this.board) {
      // An inverse is of the clicks on screen, which were the tool's own.
      const shown = this.session.game.clicksText();
      this.chooseTool(this.toolbox.nameIn({}));
      if (kind === "inverse") this.setClicks(shown);
    }
    const { demonstration, clicksInHand } = this;
    const add: Adding = (game) => game.play(clicks);
    if (kind === "clicks") this.demonstrate(kind, add);
    else if (demonstration?.kind === kind && (!clicks || demonstration.clicks === clicksInHand)) {
      this.board.player.follow(demonstration.turn);
      this.chose();
    } else
      this.move("click", () => {
        this.board.cutTo((game) => game.rewind(clicksInHand));
        this.cue({ kind, add });
      });
  }

  leaveDemonstration(): void {
    if (this.demonstration) this.session.player.skip();
    this.endDemonstration();
  }

  open(description: Description): void {
    try {
      new engine.game.Game({ size: description.size, start: description.start }).free();
      this.replace({ ...this.describeTool({}), ...description, run: "none" });
    } catch (error) {
      this.refusal = problemOf(error);
      this.host.redraw();
    }
  }

  chooseTool(name: string, given: Description = {}): void {
    this.leaveDemonstration();
    this.openTool(name, given, "taken");
    this.chose();
  }

  /** Fetches the code of the tool that is awaited, and opens it. */
  fetchTool(how: Opening = "carried"): void {
    const { holder } = this;
    const open = (): void =>
      this.openTool(holder.name, holder.awaited ?? {}, how === "taken" ? how : "carried");
    this.arrival = holder.fetch().then((hasCome) => {
      if (hasCome) this.refusal = answerOf(open).error;
      this.host.redraw();
    });
  }

  override autoplay(): void {
    const { player } = this.session;
    if (!this.demonstration || this.isPausedMidway) return;
    player.seek(this.demonstration.turn);
    if (!this.host.reducedMotion) player.runTo(player.end, 1, 0.7);
  }

  override finish(): void {
    if (!this.isPausedMidway) super.finish();
  }

  override advance(seconds: number): boolean {
    const moving = this.session.player.advance(seconds);
    return (this.holder.tool?.advance?.(seconds) ?? false) || moving;
  }

  describe(): Description {
    const { demonstration, holder, session } = this;
    const { tool, awaited, kind } = holder;
    // Without this, what the tool cues would be cued again.
    const isStill = !demonstration && tool && this.scriptOf(tool);
    return described({
      ...describeGame(this.board.game),
      ...this.describeTool(holder.describe()),
      from: demonstration?.clicks,
      run: isStill ? "none" : demonstration?.kind !== (kind.demonstrates ?? "clicks") && demonstration?.kind,
      turn: demonstration && describeTurn(session, demonstration),
      ...(!demonstration && among(PLAYBACK, awaited)),
    });
  }

  override rest(): void {
    this.answers.stop();
  }

  override dispose(): void {
    this.closeTool();
    super.dispose();
  }

  /** The attributes that name the tool, with its own. */
  protected describeTool(attributes: Description): Description {
    return { show: this.holder.name, ...attributes };
  }

  protected override summary(): string {
    return this.session.standing();
  }

  protected override withoutLastMove(): Description {
    const { demonstration, board } = this;
    const kept = demonstration?.marks ? demonstration.clicks : board.totals.clicks - 1;
    const clicks = askAfter(board, kept, (game) => game.clicksText());
    return {
      ...among(BOARD, this.describe()),
      ...this.describeTool(this.holder.choices()),
      clicks,
      run: "none",
    };
  }

  protected restore(description: Description, cause: Cause): void {
    const name = readTool(this.toolbox, description);
    const degrees = this.board?.totals.degrees ?? 0;
    this.closeTool();
    this.openBoard(description);
    this.openTool(name, description, cause === "open" ? "asked" : "carried");
    this.undone = cause === "undo" && !this.demonstration ? degrees - this.board.totals.degrees : 0;
  }

  /** Plays back the game from one of its clicks, after adding any that the script has. */
  protected cue({ kind, add, replays }: Script): void {
    const before = this.session.totals.clicks;
    this.endDemonstration();
    this.refusal = add && answerOf(() => this.session.extend(add)).error;
    if (!this.refusal) this.playFrom(kind, replays ? 0 : before);
  }

  /** Every change of the clicks is saved only once its playback is under way, and leaves no work of another board. */
  private move(how: "click" | "cut", change: () => void, summary = (): string => this.summary()): void {
    const { holder, demonstration } = this;
    this.remember();
    [this.refusal, this.undone] = [undefined, 0];
    change();
    if (demonstration && this.demonstration === demonstration) this.endDemonstration();
    if (how === "click" && holder.tool?.clicked) holder.tool.clicked();
    else if (holder.kind.work || holder.awaited) this.openTool(holder.name, holder.choices(), "taken");
    this.moved(summary());
  }

  /** What is seen is what gets clicked, unless that would drop clicks of the visitor's own. */
  private fromScreen(): Session<Game> {
    const { board } = this;
    if (this.isRestCued) board.keepWhatIsShown();
    else if (board.player.paused) board.player.skip();
    return board;
  }

  private playFrom(kind: Played, clicks: number): void {
    const { player, totals } = this.session;
    if (clicks >= totals.clicks) return;
    this.demonstration = demonstrationFrom(this.session, kind, clicks);
    player.steady = true;
    player.follow(this.demonstration.turn);
  }

  private endDemonstration(): void {
    this.demonstration = this.refusal = undefined;
    this.undone = 0;
    this.session.player.steady = false;
  }

  private openBoard({ size, start, clicks = "" }: Description): void {
    const game = new engine.core.Game({ size, start });
    const before: Session<Game> | undefined = this.board;
    if (game.setup().start === before?.setup.start) game.free();
    else {
      this.answers?.stop();
      this.session = this.board = new Session(game, this.host);
      this.answers = new Answers(this.board.setup, () => this.host.redraw());
      if (before?.setup.size === this.board.setup.size)
        this.board.player.fadeFrom(before.player.frame.directions);
      before?.game.free();
    }
    this.endDemonstration();
    inField("clicks", () => this.board.cutTo((game) => game.replace(clicks)));
  }

  private openTool(name: string, given: Description, how: Opening): void {
    const { holder } = this;
    this.closeTool();
    holder.open(this, name, given, how !== "asked");
    const { tool, kind } = holder;
    if (!tool) {
      this.fetchTool(how);
      return;
    }
    this.session = tool.ownBoard ?? this.board;
    const { from, run = kind.demonstrates, turn = "0" } = given;
    if (plainWord(run ?? "") === "none") return;
    const script = how === "taken" ? tool.playsAtOnce && tool.script?.() : this.scriptOf(tool);
    if (from !== undefined)
      this.playFrom(readChoice("run", run, PLAYED), readCount("from", from, this.session.totals.clicks));
    else if (script) this.cue(script);
    if (this.demonstration && how !== "taken")
      this.session.player.seek(readTurn(this.session, this.demonstration, turn));
  }

  private closeTool(): void {
    this.holder.close();
    this.session = this.board;
  }
}
