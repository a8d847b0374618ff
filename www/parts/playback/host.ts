import type { Language } from "../language/language.js";
import type { Sound } from "./sound.js";

/** What playback needs of the element. */
export interface PlaybackHost {
  readonly language: Language;
  readonly speed: number;
  readonly reducedMotion: boolean;
  readonly sound: Sound;
  /** Draws again, and keeps drawing while anything moves. */
  redraw(): void;
}
