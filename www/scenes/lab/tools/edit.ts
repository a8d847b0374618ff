import type { Description } from "../../../parts/storage/description.js";
import { engine, using } from "../../../wasm/engine.js";
import type { Lab } from "../state.js";
import { randomClicks } from "./inverse.js";
import type { Tool } from "./tool.js";

const LETTERS = "URDLU";

/** Any size, and any start: typed, turned by hand or random. */
export class Editing implements Tool {
  /** What has been typed and not yet used. */
  typed?: string;

  constructor(readonly lab: Lab) {}

  describe(): Description {
    return {};
  }

  press(dial: number): null {
    // What is on screen is what gets edited, clicks and all.
    let passed = 0;
    const turn = (letter: string): string =>
      passed++ === dial ? LETTERS.charAt(LETTERS.indexOf(letter) + 1) : letter;
    this.lab.setBoard({ start: this.lab.session.totals.board.replace(/\w/g, turn) });
    return null;
  }

  randomise(): void {
    const { setup } = this.lab.session;
    const start = using(new engine.game.Game({ size: setup.size }), (game) => {
      game.play(randomClicks(setup));
      return game.totals().board;
    });
    this.lab.setBoard({ start });
  }
}
