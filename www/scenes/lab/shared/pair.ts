import { Session } from "../../../parts/playback/session.js";
import { benchText } from "../../../parts/workbench/strings.js";
import { Replay } from "../../../parts/workbench/tool.js";
import { type ClickList, engine } from "../../../wasm/engine.js";

/** A tool with a second board from the same start, whose playback keeps in step with the first. */
export class Pair extends Replay {
  override readonly playsAtOnce = true;
  private readonly second = new Session(
    new engine.game.Game({ start: this.bench.session.setup.start }),
    this.bench.host,
  );

  /** The second board, as far through its clicks as the first is. */
  get twin(): Session {
    const { position, end, caughtUp } = this.bench.session.player;
    const { player } = this.second;
    player.steady = true;
    player.moveTo(caughtUp ? player.end : (position * player.end) / end);
    return this.second;
  }

  /** How the two compare, once both have finished. */
  get verdict(): string | undefined {
    const { frame, caughtUp } = this.bench.session.player;
    if (!caughtUp || frame.turn === 0) return undefined;
    const text = benchText(this.bench);
    const other = this.twin.player.frame;
    if (frame.board !== other.board) return text.differentEnd;
    return frame.odometer.join() === other.odometer.join() ? text.sameEnd : text.sameBoard;
  }

  override dispose(): void {
    this.second.game.free();
  }

  protected setTwin(clicks: ClickList): void {
    this.second.cutTo((game) => game.replace(clicks));
  }
}
