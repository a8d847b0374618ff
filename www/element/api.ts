import type { Chain, GameState } from "../generated/full.js";

/** The `<ten-steps>` element. Its attributes are listed in docs/embedding.md. */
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
  /** The attributes that would show the scene as it is now. */
  describe(): Record<string, string>;
  /** Opens "Share or embed", which is in ten-steps-extras.js beside the script. */
  share(): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "ten-steps": TenStepsElement;
  }
  interface GlobalEventHandlersEventMap {
    "ten-steps-change": CustomEvent<GameState>;
    /** The visitor has pressed the speed or the sound button. */
    "ten-steps-setting": CustomEvent<{ speed?: number; sound?: boolean }>;
  }
}
