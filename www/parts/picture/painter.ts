import type { Picture, Subject } from "../../wasm/engine.js";
import { type Answer, errorOf } from "../../wasm/problem.js";
import type { Player } from "../playback/player.js";
import type { Description } from "../storage/description.js";

/** What a scene's `picture.ts` exports as `painter`. It reads the scene's state, and needs no browser. */
export interface Painter<State> {
  /** Fetches any further code. */
  prepare?(scene: State): Promise<void>;
  /** The scene as it stands. `laid` is how far a goal has slid over the live board, in a film's last frames. */
  still(scene: State, laid: number): Picture | Subject;
  /** What that shows, in words. */
  alt(scene: State): string;
  /** The question that it puts, where the picture leaves that out. */
  question?(scene: State): string;
  /** What it plays, if anything. The scene is the picture's own, so this may do what it likes to it. */
  film?(scene: State, isStrip: boolean): Film | undefined;
  /** The description whose playback a film shows, where that is another. */
  played?(description: Description): Description;
  /** The share that is done of what `still` waits for. */
  progress?(scene: State): number;
}

/** A run of turns, firings or moves. */
export interface Film {
  steps: number;
  /** The frames that one step is worth. */
  pace: number;
  /** Whether nothing moves during a step, so that one frame stands for all of it. */
  isStepwise?: boolean;
  /** The turn that it begins at, if its steps are a game's turns. */
  turnsFrom?: number;
  /** Whether it ends with a goal laid over the live board. */
  comesBack?: boolean;
  /** Puts the scene at a place, with a fraction during a step. */
  seek(position: number): void;
  /** What a GIF and a strip show of the scene there, in place of the painter's still. */
  frame?(laid: number): Picture | Subject;
  inStrip?(): Picture;
}

const FRAMES_PER_TURN = 5;

/** A game's turns, from one of them to the end. */
export function filmOfTurns(player: Player, from: number): Film | undefined {
  const steps = player.end - from;
  player.steady = true;
  return steps > 0
    ? { steps, turnsFrom: from, pace: FRAMES_PER_TURN, seek: (position) => player.seek(from + position) }
    : undefined;
}

/** A painter throws this while it lacks an answer, and is asked again when the scene next asks to be drawn. */
export const NOT_YET = Symbol();

export function given<T>({ value, error }: Answer<T>): T {
  if (error) throw errorOf(error);
  if (value === undefined) throw NOT_YET;
  return value;
}
