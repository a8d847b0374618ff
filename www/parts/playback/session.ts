import type { Chain, ClickList, GameSetup, PlainGame, Totals } from "../../wasm/engine.js";
import type { Appearance } from "../board/appearance.js";
import { nameOf, placeOf } from "../board/geometry.js";
import { commonText } from "../language/common.js";
import type { PlaybackHost } from "./host.js";
import { Player } from "./player.js";

/** A game and its animation. Each change reaches the game at once, so input never waits. */
export class Session<Game extends PlainGame = PlainGame> {
  readonly setup: GameSetup;
  readonly player: Player;
  totals: Totals;

  constructor(
    readonly game: Game,
    private readonly host: PlaybackHost,
  ) {
    this.setup = game.setup();
    this.totals = game.totals();
    this.player = new Player(game, host);
  }

  /** Clicks a dial, unless the clicks have run out. */
  click(dial: number): Chain | null {
    this.keepWhatIsShown();
    if (this.totals.stepsLeft === 0) return null;
    return this.extend((game) => game.click(...placeOf(this.setup, dial)));
  }

  /** Lets `addClicks` add to the game, and plays what it added. */
  extend<T>(addClicks: (game: Game) => T): T {
    const result = addClicks(this.game);
    this.totals = this.game.totals();
    this.player.follow();
    return result;
  }

  /** Lets `edit` change the game, and cuts to the result. */
  cutTo(edit: (game: Game) => void): void {
    edit(this.game);
    this.totals = this.game.totals();
    this.player.settle();
  }

  /** While playback is paused, drops the clicks that it has not begun: what is seen is what gets clicked. */
  keepWhatIsShown(): void {
    if (this.player.paused) this.extend((game) => game.rewind(this.player.frame.begun));
  }

  /** Keeps the first `kept` of these clicks as they are and plays out the rest. */
  replace(clicks: ClickList, kept?: number): void {
    this.game.replace(clicks);
    this.totals = this.game.totals();
    this.player.follow(this.game.turnsAfter(kept ?? this.totals.clicks));
  }

  skip(): void {
    this.player.skip();
    this.host.redraw();
  }

  /** Turns before `since` leave no trail. */
  appearance(since?: number): Appearance {
    return { rows: this.setup.rows, columns: this.setup.columns, ...this.player.motion(since) };
  }

  /** The score and the clicks left, for a screen reader, after the click that was just made if there was one. */
  standing(click?: { dial: number; chain: Chain }): string {
    const text = commonText[this.host.language];
    const lead = click ? `${text.clicked(nameOf(this.setup, click.dial), click.chain.turns)} ` : "";
    return lead + text.standing(this.totals.degrees, this.totals.stepsLeft);
  }
}
