import type { ComponentChildren } from "preact";
import type { Answers } from "../../wasm/answers.js";
import type { Chain, ClickList, Game, Inverse, Picture } from "../../wasm/engine.js";
import type { Appearance } from "../board/appearance.js";
import type { Translated } from "../language/language.js";
import type { Film } from "../picture/painter.js";
import type { Player } from "../playback/player.js";
import type { Session } from "../playback/session.js";
import type { Host } from "../scene/host.js";
import type { Description, Values } from "../storage/description.js";
import type { Demonstration, Played } from "./demonstration.js";

/** Adds to a game's clicks, which is all that a demonstration can do to them. */
export type Adding = (game: Pick<Game, "play" | "repeatUntilHome">) => void;

/** A game and its playback, to look at. */
export interface Watched extends Readonly<Pick<Session, "setup" | "totals" | "appearance">> {
  readonly game: Pick<
    Game,
    "clicksText" | "counts" | "frame" | "state" | "identity" | "namedIdentities" | "neighbours"
  >;
  readonly player: Readonly<Pick<Player, "frame" | "position" | "end" | "caughtUp" | "paused">>;
}

/** All that a tool can see and do. It steers no playback, and each change of the clicks is one move that is saved. */
export interface Workbench {
  readonly host: Host;
  /** The board on screen. */
  readonly session: Watched;
  readonly answers: Answers;
  readonly demonstration?: Demonstration;
  /** Whether the group acts on this start. */
  readonly acyclic: boolean;
  /** The fewest clicks back to an acyclic start. */
  readonly inverse: Inverse;
  /** The degrees that the last move took back, if it was an undo. */
  readonly undone: number;
  /** The latest board in the history that had clicks on it, or else the first. */
  readonly earlierBoard: Description | undefined;

  /** What a tap on the board does. */
  press(dial: number): Chain | null;
  click(dial: number): Chain | null;
  add(clicks: ClickList): void;
  setClicks(clicks: string, then?: "replay"): void;
  scramble(): void;
  /** Adds clicks and plays them back. */
  demonstrate(kind: Played, add: Adding): void;
  /** Plays back all the clicks, after `change` has had its say. */
  replay(change: () => void): void;
  /** Cuts to the end of what is played back, since it illustrates a choice that is about to change. */
  leaveDemonstration(): void;
  /** Starts the same tool again on another board, with these choices. */
  open(description: Description): void;
  chooseTool(name: string): void;
  /** Saves a change in the tool that can be undone. */
  moved(summary: string): void;
  /** Saves one that is no step of its own. */
  chose(summary?: string): void;
}

/** One thing to do on a board. It is made from its attributes, and throws if one is wrong. */
export class Tool {
  /** A board to show in place of the visitor's, whose clicks it then leaves alone. */
  declare readonly ownBoard?: Session<Game>;
  /** Whether it plays back the clicks as soon as it is chosen. */
  declare readonly playsAtOnce?: boolean;

  constructor(readonly bench: Workbench) {}

  /** Where the dials point, if that is not as the game has them. */
  get board(): string | undefined {
    return undefined;
  }

  describe?(): Values<Description>;
  /** What a demonstration of it has cued. */
  script?(): Script | undefined;
  /** Takes over taps on the board. */
  press?(dial: number): Chain | null;
  /** Carries its work over a click. Without this, it starts again without its work. */
  clicked?(): void;
  /** Moves time on, and says whether anything is still moving. */
  advance?(seconds: number): boolean;
  decorate?(): Partial<Appearance>;
  dispose?(): void;
}

export interface Script {
  kind: Played;
  add?: Adding;
  /** Whether the clicks that were there are played back too. */
  replays?: boolean;
}

/** A tool whose demonstration is the given clicks, played again. */
export class Replay extends Tool {
  override script(): Script {
    return { kind: "clicks", replays: true };
  }
}

/** What a tool's view exports as `code`. */
export interface ToolCode<State extends Tool = Tool> {
  make: new (bench: Workbench, attributes: Description) => State;
  /** Without it, its picture is the board and its score. */
  picture?(): Promise<{ painter: ToolPainter<State> }>;
  styles?: string;
  /** Whether it has nothing to say about a start with a cycle. */
  needsGroup?: boolean;
  /** The largest board that it can draw, and some that it offers in place of a larger. */
  limit?: { dials: number; sizes: string[] };
  /** Puts something around the board, or in its place. */
  stage?(tool: State, board: ComponentChildren): ComponentChildren;
  /** What a room needs to see. It is given the board too, for where the stage shows something else. */
  panel(tool: State, board: ComponentChildren): ComponentChildren;
  /** What a demonstration shows in place of `panel`, where that has more than a room needs. */
  presented?(tool: State): ComponentChildren;
  /** What the lab adds under the panel, in words and then otherwise, and beside Undo. */
  note?(tool: State): string | false | undefined;
  more?(tool: State): ComponentChildren;
  actions?(tool: State): ComponentChildren;
}

/** What a tool's `picture.ts` exports as `painter`. */
export interface ToolPainter<State extends Tool = Tool> {
  /**
   * `stage` is the board on screen, with the one to come back to while an identity or an inverse is played.
   * It is the picture where this returns nothing.
   */
  still(tool: State, stage: Picture): Picture | undefined;
  /** What it plays, where that is not the game's turns. */
  film?(tool: State): Film | undefined;
}

/** Makes the function that gives a tool's words in the language on screen. */
export function words<Text>(
  text: Translated<NoInfer<Text>> & { en: Text },
): (bench: { host: Pick<Host, "language"> }) => Text {
  return ({ host }) => text[host.language];
}
