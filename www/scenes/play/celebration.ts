import type { Session } from "../../parts/playback/session.js";
import type { Host } from "../../parts/scene/host.js";

const SECONDS = 2.2;
const VIBRATION_MILLISECONDS = [30, 50, 70];

interface Game {
  host: Host;
  session: Session;
  won: boolean;
  maker?: "hint" | "link";
}

/** The fanfare, the wave and the vibration with which a win comes on screen. */
export class Celebration {
  /** From 0 to 1, while the wave lasts. */
  progress?: number;
  private wasWon?: boolean;

  /** Moves the game's playback on, watching it for a win. Says whether anything still moves. */
  advance(game: Game, seconds: number): boolean {
    const { host, session } = game;
    this.wasWon ??= game.won;
    const moving = session.player.advance(seconds);
    if (this.progress !== undefined) this.progress += seconds / SECONDS;
    const won = game.won && session.player.caughtUp;
    if (won && !this.wasWon) {
      host.sound.fanfare();
      if (!host.reducedMotion) {
        this.progress = 0;
        if (!game.maker) navigator.vibrate?.(VIBRATION_MILLISECONDS);
      }
    }
    this.wasWon = won;
    if (!won || (this.progress ?? 0) >= 1) this.progress = undefined;
    return moving || this.progress !== undefined;
  }
}
