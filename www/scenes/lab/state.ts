import type { VNode } from "preact";
import { dialAt } from "../../parts/board/geometry.js";
import type { Picture } from "../../parts/board/picture.js";
import { explain, type Translated } from "../../parts/language/language.js";
import { type Change, Session } from "../../parts/playback/session.js";
import { readChoice, readCount } from "../../parts/scene/attributes.js";
import type { Description, Host } from "../../parts/scene/host.js";
import type { Scene } from "../../parts/scene/scene.js";
import { Answers } from "../../wasm/answers.js";
import { type Chain, type Game, type GameOptions, type Inverse, runtime } from "../../wasm/runtime.js";
import { type LabText, labText } from "./strings.js";
import type { Tool } from "./tool.js";
import { TOOL_NAMES, TOOLS, type ToolName } from "./tools/index.js";
import { labView } from "./view.js";

const NO_TOOL: Tool = { panel: () => null };

/** The stretch of the game that the playback controls work on: from some click to the end. */
export interface Run {
  kind: "clicks" | "identity" | "inverse";
  /** The clicks and turns before it. */
  clicks: number;
  turn: number;
  /** Its clicks on each dial. */
  counts: number[];
  /** Where the dials are meant to end. */
  marks?: number[];
}

/** A free board with a choice of tools. As a demonstration it keeps to one, with its clicks cued. */
export class Lab implements Scene {
  session!: Session;
  answers!: Answers;
  tool = NO_TOOL;
  toolName: ToolName;
  run?: Run;
  /** Why the last thing asked for was not done. */
  refusal?: Translated;
  /** The turn at which a tap left the demonstration. */
  interruptedAt?: number;
  private knownInverse?: Inverse;
  /** The scene as the last tool left it, until the board changes. */
  private sceneBefore?: Description;

  constructor(
    private readonly attributes: Description,
    readonly host: Host,
    game: Game,
    /** Whether it is a demonstration, with nothing but its own tool's essentials. */
    readonly presenting: boolean,
  ) {
    this.toolName = readChoice("show", attributes.show ?? (presenting ? "clicks" : "start"), TOOL_NAMES);
    this.open(game);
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
    this.knownInverse ??= this.session.game.inverse();
    return this.knownInverse;
  }

  press(dial: number): Chain | null {
    if (this.presenting && this.run) {
      // A question from the room stops the demonstration where it is.
      this.interruptedAt ??= this.session.player.frame.turn;
      this.session.player.pause();
    }
    return this.tool.press ? this.tool.press(dial) : this.session.click(dial);
  }

  chooseTool(name: ToolName): void {
    const scene = this.describe();
    this.session.keepWhatIsShown();
    this.tool.leave?.();
    this.tool.dispose?.();
    this.tool = NO_TOOL;
    this.toolName = name;
    this.endRun();
    this.tool = TOOLS[name](this, {});
    this.sceneBefore = scene;
    this.host.changed("");
  }

  /** Adds clicks to the game as one move, and plays them back. */
  demonstrate(kind: Run["kind"], addClicks: (game: Game) => void): void {
    this.session.keepWhatIsShown();
    const before = this.session.totals.clicks;
    try {
      this.session.extend(addClicks);
      this.startRun(kind, before);
    } catch (error) {
      this.refusal = explain(error);
    }
    this.host.redraw();
  }

  /** Plays back the game from one of its clicks. */
  startRun(kind: Run["kind"], clicks: number): void {
    const { game, player, totals } = this.session;
    if (clicks >= totals.clicks) return;
    const turn = game.turnsAfter(clicks);
    const { pending, directions } = game.frame(turn);
    const marks =
      kind === "inverse" ? game.frame(0).directions : kind === "identity" ? directions : undefined;
    this.run = { kind, clicks, turn, counts: pending, marks };
    player.steady = true;
    player.follow(turn);
  }

  /** Starts again on another board, with the tool's state given as attributes. */
  setBoard(options: GameOptions, toolAttributes: Description = {}): void {
    const game = new runtime.Game(options);
    this.dispose();
    this.adopt(game);
    this.tool = TOOLS[this.toolName](this, toolAttributes);
    this.host.changed("");
  }

  /** A demonstration goes back to its script, and the lab to its start. */
  restart(): void {
    if (!this.presenting) {
      this.session.restart();
      return;
    }
    const { size, start, clicks = "" } = this.attributes;
    const game = new runtime.Game({ size, start });
    game.play(clicks);
    this.dispose();
    this.open(game);
    this.host.changed("");
  }

  /** Goes back to where a tap left the demonstration. */
  resume(): void {
    const turn = this.interruptedAt;
    this.restart();
    this.session.player.seek(turn ?? 0);
    this.host.redraw();
  }

  autoplay(): void {
    if (!this.run && this.toolName === "start") this.startRun("clicks", 0);
    const { player } = this.session;
    if (this.presenting && this.host.reducedMotion) return;
    if (this.run && player.paused) player.runTo(player.end, 1, 0.7);
    if (this.host.reducedMotion) player.skip();
  }

  advance(seconds: number): boolean {
    const moving = this.session.player.advance(seconds);
    return (this.tool.advance?.(seconds) ?? false) || moving;
  }

  picture(): Picture {
    const { setup, player } = this.session;
    return {
      ...this.session.picture(this.run?.turn),
      badges: this.run && player.frame.pending,
      ghost: this.run?.marks,
      cycle: player.position === 0 ? setup.cycles.flat().map((place) => dialAt(setup, place)) : undefined,
      ...this.tool.decorate?.(),
    };
  }

  view(): VNode {
    return labView(this);
  }

  describe(): Description {
    const { run, toolName } = this;
    const plain = toolName === "start" || toolName === "lesson";
    if (plain && !run?.marks) return this.session.describe();
    const show = plain ? run?.kind : toolName;
    return {
      ...this.session.describe(),
      ...(show && { show }),
      ...(run && { from: String(run.clicks) }),
      ...this.tool.describe?.(),
    };
  }

  /** The attributes of a demonstration that opens on what the lab shows. */
  asDemonstration(): Description {
    const scene = (this.toolName === "lesson" && this.sceneBefore) || this.describe();
    const makesItsOwnClicks = scene.show === "identity" || scene.show === "inverse";
    return scene.from || makesItsOwnClicks ? scene : { ...scene, from: String(this.session.totals.clicks) };
  }

  rest(): void {
    this.answers.stop();
  }

  dispose(): void {
    this.rest();
    this.tool.dispose?.();
    this.tool = NO_TOOL;
    this.session.game.free();
  }

  private open(game: Game): void {
    const { attributes, toolName } = this;
    this.adopt(game);
    // Setting the scene is no change for the page to hear of.
    this.session.silently(() => {
      this.tool = TOOLS[toolName](this, attributes);
      if (attributes.from !== undefined) {
        const kind =
          toolName === "challenge"
            ? "inverse"
            : toolName === "identity" || toolName === "inverse"
              ? toolName
              : "clicks";
        this.startRun(kind, readCount("from", attributes.from, this.session.totals.clicks));
      } else if (this.presenting) {
        this.tool.demonstrate?.();
      }
    });
    if (this.run) this.session.player.seek(this.run.turn);
  }

  private adopt(game: Game): void {
    this.session = new Session(game, this.host, (change) => this.refresh(change));
    const { size, rows, columns } = this.session.setup;
    this.answers = new Answers(size, rows * columns, () => this.host.redraw());
    this.run = this.knownInverse = this.refusal = this.interruptedAt = undefined;
  }

  private endRun(): void {
    this.run = this.refusal = undefined;
    this.session.player.steady = false;
  }

  private refresh(change: Change): undefined {
    this.knownInverse = this.sceneBefore = undefined;
    this.endRun();
    this.tool.changed?.(change);
  }
}
