import type { Chain } from "../../wasm/engine.js";
import type { Reel } from "../playback/reel.js";
import type { Session } from "../playback/session.js";
import type { Description } from "../storage/description.js";
import type { Way } from "../storage/history.js";
import { refuse } from "../storage/strings.js";
import { Work } from "../storage/work.js";
import type { Host } from "./host.js";

const LONG_SECONDS = 60;
/** Some scenes never come to rest. */
const MOST_ROUNDS = 200;

/** The game whose turns are on screen, and the turn that its playback counts from. */
export interface Screen {
  session: Session;
  from: number;
}

/** The play that a page's numbers speak of, where that is more than the scene's game. */
export interface Quoted {
  clicks: string;
  /** How many of them come before those that are played. */
  from: number;
  /** How many of them `order` and `inverse` are of. */
  inHand: number;
  steps?: string;
}

/** Why a scene is told to show a description. */
export type Cause = "open" | Way | "tab";

/**
 * The state of one mode of the element, without any DOM. A scene says what it is with `describe`
 * and becomes that again with `restore`. Undo, saving and a second tab are built on those two, here.
 */
export abstract class Scene {
  /** Its game, if it shows a board of dials. */
  declare session?: Session;
  /** The scene that it wraps, if any. Moves, and their undoing, happen in there. */
  declare inner?: Scene;
  /** Settles once the code that it last asked for, to open `inner`, has come or failed to. */
  declare arrival?: Promise<void>;
  /** How many moves, undos and redos have been made since it opened. */
  moves = 0;

  /** Whether its work is on a shelf, so that it can be disposed of and opened again. */
  readonly isShelved: boolean;
  protected readonly work: Work;
  /** Whether it opened on work that was kept, which `autoplay` must not add to. */
  protected isResumed = false;

  constructor(
    readonly host: Host,
    work?: Work,
  ) {
    this.isShelved = work !== undefined;
    this.work = work ?? new Work();
  }

  /** All that has been chosen, without the mode. */
  abstract describe(): Description;

  /** Shows a description, or throws why not. */
  protected abstract restore(description: Description, cause: Cause): void;

  /** What a tap on a dial does. */
  press?(dial: number): Chain | null;

  /** Plays clicks that a phrase of the page asks for, as one move. */
  perform?(clicks: string, kind: "clicks" | "identity" | "inverse"): void;

  quoted?(): Quoted;

  /** Whether the visitor made every click, where that matters. */
  isOwn?(): boolean;

  /** Takes the clicks that it opened with as the visitor's. */
  claim?(): void;

  /** What Share gives, with its mode, where that is not the scene itself. */
  shared?(): Description;

  /** Gets its `screen` ready to be played by a script. */
  cueUp?(): void;

  /** What it plays back in place of a game's turns. */
  declare readonly reel?: Reel;

  get screen(): Screen | undefined {
    return this.session && { session: this.session, from: 0 };
  }

  /** Says whether it used a key. `controlHasKeys` is set while someone works a control by keyboard. */
  key?(event: KeyboardEvent, controlHasKeys: boolean): boolean;

  /** How many of its clicks make the board that a phrase of the page speaks of, and acts on. */
  get clicksInHand(): number {
    const { player, totals } = this.session ?? {};
    return (player?.paused ? player.frame.begun : totals?.clicks) ?? 0;
  }

  /** Where it stands, for a lesson to come back to. */
  bookmark(): Description {
    return this.describe();
  }

  get innermost(): Scene {
    return this.inner?.innermost ?? this;
  }

  /** The description, with its mode, of the scene that it wraps. Pictures are drawn from that. */
  shown(): Description | undefined {
    return undefined;
  }

  get canUndo(): boolean {
    return this.work.can("undo") || this.hasMoves;
  }

  get canRedo(): boolean {
    return this.work.can("redo");
  }

  /** Whether its description holds a move that `withoutLastMove` can take back. */
  protected get hasMoves(): boolean {
    return false;
  }

  undo(): boolean {
    return this.go("undo");
  }

  redo(): boolean {
    return this.go("redo");
  }

  /** Becomes something else, as one move. */
  replace(description: Description): void {
    this.remember();
    this.restore(description, "open");
    this.moved();
  }

  /** Goes on from where someone left off, whose moves are known only by where they led. */
  takeUp(description: Description): void {
    this.restore(description, "open");
    this.moves += 1;
    this.work.show(this.record());
  }

  /** Takes up the tool that a link names, and leaves the work as it is. Throws if there is no such tool. */
  turnTo(tool: Description): void {
    this.restore({ ...this.record(), ...tool }, "open");
    this.chose();
  }

  /** Saves a change that can be undone, and tells the page. */
  moved(summary = this.summary()): void {
    this.moves += 1;
    this.work.move(this.record());
    this.host.changed(summary);
  }

  /** Saves a choice that is no step of its own, and tells the page. */
  chose(summary = ""): void {
    this.remember();
    this.host.changed(summary);
  }

  /** Saves where playback or a view stands. */
  remember(): void {
    this.work.choose(this.record());
  }

  followOtherTab(): void {
    this.inner?.followOtherTab();
    const before = this.record();
    if (this.work.refresh() && !this.resume("tab")) this.begin(before);
  }

  restart(): void {
    this.inner?.restart();
  }

  /** Starts playing what it was given. */
  autoplay(): void {
    this.inner?.autoplay();
  }

  /** Moves time on, and says whether anything is still moving. */
  advance(seconds: number): boolean {
    return this.inner?.advance(seconds) ?? false;
  }

  /** Shows the end of what it is playing at once. */
  finish(): void {
    this.session?.player.skip();
  }

  /** The same, with all that follows the last turn. */
  showEnd(): void {
    this.finish();
    for (let rounds = 0; rounds < MOST_ROUNDS && this.advance(LONG_SECONDS); rounds++);
  }

  /** Does at once what it has put off. Nothing that someone chose may change. */
  prepareToPrint(atEnd: boolean): void {
    if (atEnd) this.showEnd();
  }

  /** Stops any work in the background, because it is out of sight. */
  rest(): void {
    this.inner?.rest();
  }

  dispose(): void {
    this.rest();
    this.inner?.dispose();
    this.session?.game.free();
  }

  /** Ends a constructor: goes on with the work that was kept, or else starts from `fresh`. */
  protected begin(fresh: Description): void {
    this.isResumed = this.resume("open");
    if (this.isResumed) return;
    this.restore(fresh, "open");
    this.work.show(this.record());
  }

  /** What is saved: the description, and anything that is nobody else's business. */
  protected record(): Description {
    return this.describe();
  }

  /** Lets undo go on, a move at a time, into the moves that came with a link or a tag. */
  protected withoutLastMove(): Description {
    return this.record();
  }

  /** What a screen reader says after a move. */
  protected summary(): string {
    return "";
  }

  private resume(cause: Cause): boolean {
    const kept = this.work.scene;
    if (!kept) return false;
    try {
      this.work.show(this.restoredTo(kept, cause));
    } catch {
      // The last step may be a back-up's, with the player's own work behind it.
      if (this.work.go("undo", (earlier) => this.restoredTo(earlier, cause)) === undefined) {
        this.work.abandon();
        return false;
      }
      this.host.notify(refuse("DamagedHistory"));
    }
    return true;
  }

  private restoredTo(description: Description, cause: Cause): Description {
    this.restore(description, cause);
    return this.record();
  }

  private go(way: Way): boolean {
    if (!(way === "undo" ? this.canUndo : this.canRedo)) return false;
    this.remember();
    const now = this.record();
    const unrecorded = this.work.can(way) ? undefined : [this.withoutLastMove()];
    const passed = this.work.go(way, (next) => this.restoredTo(next, way), unrecorded);
    if (passed === undefined) this.restore(now, "open");
    else {
      this.moves += 1;
      this.host.changed(this.summary());
    }
    if (passed !== 0) this.host.notify(refuse("DamagedHistory"));
    return passed !== undefined;
  }
}
