import type { Chain, ClickList, Game, GameSetup, Totals } from "../../wasm/runtime.js";
import { nameOf, placeOf } from "../board/geometry.js";
import type { Picture } from "../board/picture.js";
import { commonText } from "../language/common.js";
import type { Host } from "../scene/host.js";
import { Player } from "./player.js";

/** What was last done to a game. */
export type Change = "click" | "play" | "undo" | "redo" | "restart" | "replace";

/** A game and its animation. Each change reaches the game at once, so input never waits. */
export class Session {
  readonly setup: GameSetup;
  readonly player: Player;
  totals: Totals;
  private silent = false;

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
    this.keepWhatIsShown();
    if (this.totals.stepsLeft === 0) return null;
    const chain = this.game.click(...placeOf(this.setup, dial));
    this.player.follow();
    this.changed("click", commonText[this.host.language].clicked(nameOf(this.setup, dial), chain.turns));
    return chain;
  }

  /** Lets `addClicks` add to the game, and plays what it added. */
  extend(addClicks: (game: Game) => void): void {
    addClicks(this.game);
    this.player.follow();
    this.changed("play");
  }

  /** While playback is paused, drops the clicks that it has not begun: what is seen is what gets clicked. */
  keepWhatIsShown(): void {
    if (!this.player.paused) return;
    this.game.rewind(this.player.frame.begun);
    this.player.follow();
    this.silently(() => this.changed("replace"));
  }

  /** Makes changes that the page and screen readers do not hear of. */
  silently(change: () => void): void {
    const wasSilent = this.silent;
    this.silent = true;
    try {
      change();
    } finally {
      this.silent = wasSilent;
    }
  }

  /** Keeps the first `kept` of these clicks as they are and plays out the rest, as one move. */
  replace(clicks: ClickList, kept?: number): void {
    this.game.replace(clicks);
    this.player.follow(this.game.turnsAfter(kept ?? this.game.totals().clicks));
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

  /** Turns before `since` leave no trail. */
  picture(since?: number): Picture {
    return { rows: this.setup.rows, columns: this.setup.columns, ...this.player.motion(since) };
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
    const more = this.onChange(change);
    if (!this.silent) this.host.changed([lead, standing, more].filter(Boolean).join(" "));
  }
}
