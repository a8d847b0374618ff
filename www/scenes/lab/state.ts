import { inField } from "../../parts/language/problems.js";
import { Session } from "../../parts/playback/session.js";
import { readChoice, readCount } from "../../parts/scene/attributes.js";
import type { OuterHost } from "../../parts/scene/kind.js";
import { type Cause, Scene, type Screen } from "../../parts/scene/scene.js";
import { areAlike, type Description, described } from "../../parts/storage/description.js";
import { describeGame } from "../../parts/storage/saved-game.js";
import type { Shelf } from "../../parts/storage/shelf.js";
import { Answers } from "../../wasm/answers.js";
import { type Chain, engine, type Game, type Inverse } from "../../wasm/engine.js";
import { type Problem, problemOf } from "../../wasm/problem.js";
import { BOARD, boardOf, choicesOf, isNone, readShow, withTableRead, workIn, workOf } from "./attributes.js";
import { Drawer } from "./drawer.js";
import { isPicture, usualRunOf } from "./forms.js";
import type { Pictures } from "./index.js";
import { describeTurn, inverseIn, isPausedMidway, RUNS, type Run, readTurn, runFrom } from "./run.js";
import { type LabText, labText } from "./strings.js";
import { Awaited } from "./tools/awaited.js";
import { TOOLS, type ToolName } from "./tools/index.js";
import type { Tool } from "./tools/tool.js";

const NO_TOOL: Tool = { describe: () => ({}) };

/** A free board with a choice of tools. As a demonstration it keeps to one, with its clicks cued. */
export class Lab extends Scene {
  declare session: Session<Game>;
  answers!: Answers;
  tool = NO_TOOL;
  toolName!: ToolName;
  /** Whether the lesson editor covers the tool's panel. The tool goes on beneath it. */
  editing = false;
  run?: Run;
  /** Why the last thing asked for was not done. */
  refusal?: Problem;
  /** The degrees that the last move took back, if it was an undo. */
  undone = 0;
  /** What a demonstration opened on, and the turn at which the room left it. */
  private readonly script: Description;
  private leftAt?: string;
  /** The choices that the attributes make, which the visitor's own outlast until they change. */
  private readonly asked?: string;
  private readonly drawer = new Drawer();

  constructor(
    attributes: Description,
    override readonly host: OuterHost,
    shelf: Shelf,
    readonly pictures: Pictures,
    /** Whether it is a demonstration, with nothing but its own tool's essentials. */
    readonly presenting: boolean,
  ) {
    const description = withTableRead(attributes, presenting);
    super(host, presenting ? undefined : workOf(description, shelf));
    const choices = choicesOf(description);
    const kept = this.work.scene;
    this.asked = Object.keys(choices).length > 0 ? JSON.stringify(choices) : undefined;
    this.begin(description);
    // A tag that has come to name another tool gets it, on the board that was kept.
    if (kept && this.asked && kept.asked !== this.asked)
      this.replace({ ...boardOf(this.describe()), ...choices });
    this.session.player.fadeFrom(undefined);
    this.script = this.describe();
  }

  get text(): LabText {
    return labText[this.host.language];
  }

  /** Whether the group acts on this start. */
  get acyclic(): boolean {
    return this.session.setup.cycles.length === 0;
  }

  /** The fewest clicks back to an acyclic start. */
  get inverse(): Inverse {
    return inverseIn(this.session);
  }

  /** Whether the room has taken a demonstration somewhere else. */
  get departed(): boolean {
    const now = this.work.scene ?? {};
    const isAlike = areAlike(now, this.script, [...BOARD, "cells", "counts", "moved", "trades"]);
    return this.presenting && this.moves > 0 && !isAlike;
  }

  /** The latest board in the history that had clicks on it, or else the first. */
  get boardBeforeEditing(): Description | undefined {
    let found: Description | undefined;
    for (found of this.work.along("undo")) if (found.clicks) break;
    return found && boardOf(found);
  }

  protected override get hasMoves(): boolean {
    return this.session.totals.clicks > 0 && this.tool.hiddenClicks === undefined;
  }

  override press(dial: number): Chain | null {
    if (this.presenting && this.run) {
      // A question from the room stops the demonstration where it is.
      this.session.player.pause();
      if (!this.departed) this.leftAt = this.describe().turn;
    }
    this.remember();
    return this.tool.press ? this.tool.press(dial) : this.click(dial);
  }

  click(dial: number): Chain | null {
    const chain = this.session.click(dial);
    if (chain) this.played(() => this.tool.clicked?.(), this.session.standing({ dial, chain }));
    return chain;
  }

  override get screen(): Screen {
    return { session: this.session, from: this.run?.turn ?? 0 };
  }

  override perform(clicks: string, kind: Run["kind"]): void {
    this.demonstrate(kind, (game) => game.play(clicks));
  }

  /** Adds clicks to the game and plays them back, as one move. */
  demonstrate(kind: Run["kind"], addClicks: (game: Game) => void): void {
    this.remember();
    this.session.keepWhatIsShown();
    this.played(() => this.cue(kind, addClicks));
  }

  /** The same, as part of setting the scene. */
  cue(kind: Run["kind"], addClicks: (game: Game) => void): void {
    const before = this.session.totals.clicks;
    try {
      this.session.extend(addClicks);
      this.startRun(kind, before);
    } catch (error) {
      this.refusal = problemOf(error);
    }
  }

  /** Ends the run and saves the move, after `then` has had its say. */
  played(then?: () => void, summary?: string): void {
    this.endRun();
    then?.();
    this.moved(summary);
  }

  /** Plays back the game from one of its clicks. */
  startRun(kind: Run["kind"], clicks: number): void {
    const { player, totals } = this.session;
    if (clicks >= totals.clicks) return;
    this.run = runFrom(this.session, kind, clicks);
    player.steady = true;
    player.follow(this.run.turn);
  }

  /** Makes a choice that the run no longer illustrates. It is a move if it loses clicks, or if `replacesWork`. */
  chooseAfresh(choose: () => void, replacesWork = false): void {
    this.remember();
    const { session } = this;
    const { clicks } = session.totals;
    if (this.tool.hiddenClicks === undefined) session.keepWhatIsShown();
    const losesClicks = session.totals.clicks !== clicks;
    this.endRun();
    choose();
    if (losesClicks || replacesWork) this.moved("");
    else this.chose();
  }

  chooseTool(name: ToolName | "lesson"): void {
    if (name === "lesson" || name === this.toolName) {
      this.editing = name === "lesson";
      this.chose();
      return;
    }
    this.chooseAfresh(() => {
      this.editing = false;
      this.drawer.put(this.toolName, this.tool.describe());
      this.closeTool();
      this.openTool(name, this.drawer.take(name), {}, true);
    });
  }

  /** With no work to go on from, a tool opens on the board that shows it best. */
  override turnTo(tool: Description): void {
    const { toolName, editing } = readShow(tool, false);
    if (this.isResumed || this.moves > 0) {
      if (!editing || tool.tool) this.chooseTool(toolName);
      if (editing) this.chooseTool("lesson");
      return;
    }
    this.restore(withTableRead(tool, false), "open");
    this.autoplay();
    this.chose();
  }

  /** Once its code has come. */
  reopenTool(): void {
    this.openTool(this.toolName, this.tool.describe(), { run: "none" }, true);
  }

  /** Starts again on another board, with the same tool, as one move. */
  setBoard(board: Description): void {
    try {
      new engine.game.Game({ size: board.size, start: board.start }).free();
      this.replace({ ...choicesOf(this.toolPart()), ...board, run: "none" });
    } catch (error) {
      this.refusal = problemOf(error);
      this.host.redraw();
    }
  }

  /** Goes back to where the room left the demonstration. */
  backToScript(): void {
    this.replace(described({ ...this.script, turn: this.leftAt ?? this.script.turn }));
  }

  /** A demonstration goes back to its script, and the lab to its start. */
  override restart(): void {
    if (this.presenting) this.replace(this.script);
    else this.setBoard(boardOf({ ...this.describe(), clicks: this.tool.hiddenClicks ?? "" }));
  }

  override autoplay(): void {
    const { player } = this.session;
    if (isPausedMidway(this)) return;
    if (!this.run && this.toolName === "start") this.startRun("clicks", 0);
    if (!this.run) return;
    player.seek(this.run.turn);
    if (!this.host.reducedMotion) player.runTo(player.end, 1, 0.7);
    else if (!this.presenting) player.skip();
  }

  override finish(): void {
    if (!isPausedMidway(this)) super.finish();
  }

  override advance(seconds: number): boolean {
    const moving = this.session.player.advance(seconds);
    return (this.tool.advance?.(seconds) ?? false) || moving;
  }

  describe(): Description {
    const { run, session, tool } = this;
    const board = describeGame(session.game);
    // Without this, a tool that cues clicks of its own would cue them again.
    const isStill = !run && (this.presenting ? tool.demonstrate : tool.playsAtOnce);
    return described({
      ...board,
      clicks: tool.hiddenClicks ?? board.clicks,
      ...this.toolPart(),
      from: run?.clicks,
      run: isStill ? "none" : run?.kind !== usualRunOf(this.toolName) && run?.kind,
      turn: run && describeTurn(session, run),
    });
  }

  override rest(): void {
    this.answers.stop();
  }

  override dispose(): void {
    this.tool.dispose?.();
    super.dispose();
  }

  protected override record(): Description {
    return described({
      ...this.describe(),
      tools: !this.presenting && this.drawer.text,
      asked: this.asked,
    });
  }

  protected override summary(): string {
    return this.session.standing();
  }

  protected override withoutLastMove(): Description {
    const { run, session } = this;
    const kept = run?.marks ? run.clicks : session.totals.clicks - 1;
    const clicks = session.after(kept, (game) => game.clicksText());
    return { ...boardOf(this.describe()), ...choicesOf(this.toolPart()), clicks, run: "none" };
  }

  protected restore(given: Description, cause: Cause): void {
    const isUnderWay = cause !== "open";
    const left = readShow(given, this.presenting).toolName;
    this.drawer.put(this.toolName, this.tool.describe());
    this.drawer.merge(given.tools);
    this.drawer.put(left, given);
    if (cause === "tab" && left !== this.toolName && areAlike(given, this.describe(), BOARD)) return;
    const description = isUnderWay ? this.withOwnTool(given, cause) : given;
    const { toolName, editing } = readShow(description, this.presenting);
    const degrees = this.session?.totals.degrees ?? 0;
    this.closeTool();
    this.openBoard(description);
    if (!isUnderWay) this.editing = editing;
    this.openTool(toolName, description, description, isUnderWay);
    if (this.run) this.session.player.seek(readTurn(this.session, this.run, description.turn));
    this.undone = cause === "undo" && !this.run ? degrees - this.session.totals.degrees : 0;
  }

  /** Undo and another tab change the board and leave the tool in hand, unless what comes back needs its own. */
  private withOwnTool(given: Description, cause: Cause): Description {
    if (readShow(given, this.presenting).toolName === this.toolName) return given;
    const needsOwn = given.from !== undefined || this.tool.hiddenClicks !== undefined;
    if (needsOwn && cause !== "tab") return given;
    return { ...boardOf(given), ...workIn(this.toolPart()) };
  }

  private toolPart(): Description {
    const choices = this.tool.describe();
    const show = this.toolName;
    const isUsual = show === "start" && !this.presenting && Object.keys(choices).length === 0;
    if (this.editing) return { ...choices, show: "lesson", ...(show !== "start" && { tool: show }) };
    return isUsual ? {} : { show, ...choices };
  }

  private openBoard({ size, start, clicks = "" }: Description): void {
    const game = new engine.core.Game({ size, start });
    const before: Session<Game> | undefined = this.session;
    if (game.setup().start === before?.setup.start) game.free();
    else {
      this.answers?.stop();
      this.session = new Session(game, this.host);
      this.answers = new Answers(this.session.setup, () => this.host.redraw());
      if (before?.setup.size === this.session.setup.size)
        this.session.player.fadeFrom(before.player.frame.directions);
      before?.game.free();
    }
    this.endRun();
    inField("clicks", () => this.session.cutTo((game) => game.replace(clicks)));
  }

  /** Choices that are `carried` over from another board give way where they do not fit this one. */
  private openTool(name: ToolName, choices: Description, { from, run }: Description, carried: boolean): void {
    this.toolName = name;
    const make = isPicture(name) ? this.pictures.loaded?.PICTURES[name].make : TOOLS[name];
    try {
      this.tool = make
        ? new make(this, choices)
        : new Awaited(this, workIn({ ...choices, show: "", tool: "" }));
    } catch (error) {
      if (!carried || !make) throw error;
      this.tool = new make(this, {});
    }
    this.drawer.take(name);
    if (isNone(run)) return;
    const kind = run === undefined ? usualRunOf(name) : readChoice("run", run, RUNS);
    if (from !== undefined) this.startRun(kind, readCount("from", from, this.session.totals.clicks));
    else if (this.presenting || this.tool.playsAtOnce) this.tool.demonstrate?.();
  }

  private closeTool(): void {
    this.tool.dispose?.();
    this.tool = NO_TOOL;
  }

  private endRun(): void {
    this.run = this.refusal = undefined;
    this.undone = 0;
    this.session.player.steady = false;
  }
}
