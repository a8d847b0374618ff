import { randomClicks } from "../../../../parts/workbench/clicks.js";
import { Tool } from "../../../../parts/workbench/tool.js";
import { engine, using } from "../../../../wasm/engine.js";

const LETTERS = "URDLU";

/** Any size, and any start: typed, turned by hand or random. */
export class Editing extends Tool {
  /** What has been typed and not yet used. */
  typed?: string;

  override press(dial: number): null {
    // What is on screen is what gets edited, clicks and all.
    let passed = 0;
    const turn = (letter: string): string =>
      passed++ === dial ? LETTERS.charAt(LETTERS.indexOf(letter) + 1) : letter;
    this.bench.open({ start: this.bench.session.totals.board.replace(/\w/g, turn) });
    return null;
  }

  randomise(): void {
    const { setup } = this.bench.session;
    const start = using(new engine.game.Game({ size: setup.size }), (game) => {
      game.play(randomClicks(setup));
      return game.totals().board;
    });
    this.bench.open({ start });
  }
}
