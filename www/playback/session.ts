import { nameOf, placeOf } from "../board/geometry.js";
import type { Picture } from "../board/picture.js";
import type { Host } from "../element/scene.js";
import type { Chain, ClickList, Game, GameSetup, Totals } from "../engine/core.js";
import { commonText } from "../text/common.js";
import { Player } from "./player.js";

/** What was last done to a game. */
export type Change = "click" | "play" | "undo" | "redo" | "restart" | "replace";

/** A game and its animation. Each change reaches the game at once, so input never waits. */
export class Session {
  readonly setup: GameSetup;
  readonly player: Player;
  totals: Totals;

  constructor(
    readonly game: Game,
    private readonly host: Host,
    /** Hears of each change, and may return more for a screen reader to say. */
    private readonly onChange: (change: Change) => string | undefined,
  ) {
    this.setup = game.setup();
    this.totals = game.totals();
    this.player = new Player(game, host);
  }

  /** Clicks a dial, unless the clicks have run out. */
  click(dial: number): Chain | null {
    if (this.totals.stepsLeft === 0) return null;
    const chain = this.game.click(...placeOf(this.setup, dial));
    this.player.follow();
    this.changed("click", commonText[this.host.language].clicked(nameOf(this.setup, dial), chain.turns));
    return chain;
  }

  play(clicks: ClickList): void {
    this.game.play(clicks);
    this.player.follow();
    this.changed("play");
  }

  /** Keeps the first `kept` of these clicks as they are and plays out the rest, as one move. */
  replace(clicks: readonly (readonly number[])[], kept = clicks.length): void {
    this.game.replace(clicks);
    let turn = 0;
    for (let click = 0; click < kept; click++) turn = this.game.frame(turn).chainEnd;
    this.player.follow(turn);
    this.changed("replace");
  }

  takeOut(index: number): void {
    this.game.takeOut(index);
    this.settle("replace");
  }

  undo(): boolean {
    return this.game.undo() && this.settle("undo");
  }

  redo(): boolean {
    return this.game.redo() && this.settle("redo");
  }

  restart(): void {
    this.game.restart();
    this.settle("restart");
  }

  skip(): void {
    this.player.skip();
    this.host.redraw();
  }

  picture(): Picture {
    return { rows: this.setup.rows, columns: this.setup.columns, ...this.player.motion() };
  }

  /** The attributes that set up this game with its clicks. */
  describe(): Record<string, string> {
    const { size, start, steps, target } = this.setup;
    const all = {
      size,
      start: /[RDL]/.test(start) ? start : "",
      steps,
      target,
      clicks: this.game.clicksText(),
    };
    return Object.fromEntries(
      Object.entries(all).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
    );
  }

  private settle(change: Change): true {
    this.player.settle();
    this.changed(change);
    return true;
  }

  private changed(change: Change, lead = ""): void {
    this.totals = this.game.totals();
    const standing = commonText[this.host.language].standing(this.totals.degrees, this.totals.stepsLeft);
    this.host.changed([lead, standing, this.onChange(change)].filter(Boolean).join(" "));
  }
}
