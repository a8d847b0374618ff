import type { Chain, ClickList, GameState } from "../generated/full.js";

export type PictureFormat = "svg" | "png" | "gif" | "tikz";

export interface PictureOptions {
  /** In pixels, from 16 to 4,000. */
  width?: number;
  /** `false` is transparent. */
  background?: boolean;
  /** The element's own, unless it is given. */
  theme?: "light" | "dark";
  /** Whether a still shows all that the scene plays, as stills with arrows between them. */
  strip?: boolean;
  signal?: AbortSignal;
  /** Hears what share of long work is done, from 0 to 1. */
  onProgress?(share: number): void;
}

/** The `<ten-steps>` element. Its attributes are listed in docs/attributes.md. */
export interface TenStepsElement extends HTMLElement {
  /** Resolves once the element follows its attributes. Rejects if WebAssembly cannot run. */
  readonly ready: Promise<void>;
  /** The game now, ahead of any animation. Null before `ready` and while `error` is set. */
  readonly state: GameState | null;
  /** Why the element shows no board, in English and in Chinese. */
  readonly error: { en: string; zh: string } | null;
  /** Clicks a dial as a tap would. Returns its chain, or null if no click was made. */
  press(row: number, column: number): Chain | null;
  undo(): boolean;
  redo(): boolean;
  restart(): void;
  /** Plays on, or again from the start if it is at the end. */
  play(): void;
  pause(): void;
  /** Stops at a turn, counted from where the demonstration begins. */
  seek(turn: number): void;
  /** Lights up some dials, or with none puts them out. It changes no scene. */
  highlight(dials?: ClickList | null): void;
  /** The attributes that would show the scene as it is now. */
  describe(): Record<string, string>;
  /** The scene as a file. A GIF shows all that it plays, and the others where it stands. */
  picture(format: PictureFormat, options?: PictureOptions): Promise<Blob>;
  /** Opens "Share or embed", whose code is in the folder `ten-steps/`. */
  share(): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "ten-steps": TenStepsElement;
  }
  interface GlobalEventHandlersEventMap {
    "ten-steps-change": CustomEvent<GameState>;
    /** Another turn is on screen, of so many `turns`, both counted as for `seek`. */
    "ten-steps-frame": CustomEvent<{ turn: number; turns: number }>;
    /** The visitor has pressed the speed or the sound button. */
    "ten-steps-setting": CustomEvent<{ speed?: number; sound?: boolean }>;
  }
}
