import type { VNode } from "preact";
import { type Chain, Game, type Hint, type Level, type LevelInfo } from "../../generated/full.js";
import { commonText } from "../../parts/language/common.js";
import { degrees, inBoth } from "../../parts/language/language.js";
import type { Session } from "../../parts/playback/session.js";
import type { Description, Host } from "../../parts/scene/host.js";
import type { Scene } from "../../parts/scene/scene.js";
import { gameSlot, loadGame, saveGame } from "../../parts/storage/saved-game.js";
import type { Slot } from "../../parts/storage/slot.js";
import type { Referee } from "../play/referee.js";
import type { Play } from "../play/state.js";
import type { Kit } from "./kit.js";
import { Progress } from "./progress.js";
import { Stars } from "./stars.js";
import { levelText } from "./strings.js";

/** A game played for stars: what the ladder and the daily board share. */
export abstract class Challenge implements Scene {
  readonly progress: Progress;
  inner!: Play;
  /** What progress knows it by. */
  protected name = "";
  protected info!: LevelInfo;
  /** What the clicks on the board earn. */
  protected stars = 0;
  private readonly slot?: Slot;
  private level?: Level;
  private readonly listeners = new AbortController();

  constructor(
    readonly host: Host,
    protected readonly kit: Kit,
    saveName: string,
  ) {
    if (host.saves === "all") this.slot = gameSlot(saveName);
    this.progress = new Progress(host.saves !== undefined);
    const { problem } = this.progress;
    if (problem) host.notify(inBoth(levelText, problem));
  }

  get session(): Session {
    return this.inner.session;
  }

  abstract describe(): Description;

  /** What to say before the first click. */
  protected abstract introduction(): string;

  /** What to offer once the game is over. */
  protected abstract offer(): VNode | undefined;

  /** Without clicks, it goes on from the saved game if that is this level's. */
  protected open(level: Level, given?: string, otherwise = ""): void {
    const info = level.info();
    const clicks = given ?? this.savedClicks(info) ?? otherwise;
    const referee: Referee = {
      score: (play) => this.score(play),
      note: (play, settled) => this.note(play, settled),
      offer: (play) => (this.isOver(play) ? this.offer() : undefined),
      won: ({ session }) => this.stars === 3 && session.player.caughtUp,
      judge: (play) => this.judge(play),
      ...(info.steps === null && {
        hint: ({ session }: Play): Hint => level.hintHome(session.game.clicksText()),
      }),
    };
    const { start, steps, target } = info;
    const [before, levelBefore] = [this.inner, this.level];
    const starsBefore = this.stars;
    try {
      this.stars = level.stars(clicks);
      this.inner = this.kit.play({ start, steps, target }, clicks, referee);
    } catch (error) {
      this.stars = starsBefore;
      level.free();
      throw error;
    }
    [this.name, this.level, this.info] = [info.name, level, info];
    if (!before) addEventListener("storage", () => this.followOtherTab(), { signal: this.listeners.signal });
    before?.dispose();
    levelBefore?.free();
  }

  press(dial: number): Chain | null {
    return this.inner.press(dial);
  }

  restart(): void {
    this.inner.restart();
  }

  autoplay(): void {
    this.inner.autoplay();
  }

  advance(seconds: number): boolean {
    return this.inner.advance(seconds);
  }

  view(): VNode {
    return this.inner.view();
  }

  rest(): void {
    this.inner.rest();
  }

  dispose(): void {
    this.listeners.abort();
    this.inner.dispose();
    this.level?.free();
  }

  private savedClicks({ start, steps }: LevelInfo): string | undefined {
    const game = this.slot && loadGame(this.slot, Game);
    const clicks =
      game?.setup().start === start && game.setup().steps === steps ? game.clicksText() : undefined;
    game?.free();
    return clicks;
  }

  private followOtherTab(): void {
    this.progress.refresh();
    this.host.redraw();
  }

  private isOver({ session }: Play): boolean {
    return this.info.steps === null ? this.stars > 0 : session.totals.stepsLeft === 0;
  }

  private judge(play: Play): void {
    const clicks = play.session.game.clicksText();
    this.stars = this.level?.stars(clicks) ?? 0;
    if (this.slot && !play.showingSolution) saveGame(this.slot, play.session.game);
    if (play.showingSolution || this.stars <= this.progress.stars(this.name)) return;
    const warned = this.progress.unsaved;
    this.progress.record(this.name, { stars: this.stars, clicks });
    if (this.progress.unsaved && !warned && !this.progress.problem)
      this.host.notify(inBoth(levelText, "unsaved"));
  }

  private note(play: Play, settled: boolean): [string, string] {
    const text = levelText[this.host.language];
    const { thresholds, steps } = this.info;
    const [next = 0, top = 0] = [thresholds[this.stars], thresholds[2]];
    if (settled && this.isOver(play)) {
      if (play.showingSolution) return [text.solution, text.yourTurn];
      if (this.stars === 3) return [text.earned(3), steps === null ? text.fewest : text.optimal];
      return [text.earned(this.stars), steps === null ? text.canBeShorter(top) : text.nextStar(next, top)];
    }
    return [steps === null ? text.goHome : text.goal(steps), this.introduction()];
  }

  private score({ session, won, showingSolution }: Play): VNode {
    const { language } = this.host;
    const [text, common] = [levelText[language], commonText[language]];
    const { totals, player } = session;
    const { thresholds, target } = this.info;
    const shown = player.frame.degrees;
    const lit =
      target === null
        ? player.caughtUp
          ? this.stars
          : 0
        : thresholds.filter((least) => shown >= least).length;
    return (
      <div class={won ? "score won" : "score"} part="score">
        <b class="figure">{target === null ? common.clicks(totals.clicks) : degrees(shown)}</b>
        <p>
          {target === null ? (
            <span>{text.par(thresholds[2] ?? 0)}</span>
          ) : (
            <b>{common.clicksLeft(totals.stepsLeft ?? 0)}</b>
          )}
          <Stars count={showingSolution ? 0 : lit} language={language} />
        </p>
        {target !== null && (
          <div class="meter marked" style={{ "--filled": Math.min(1, shown / target) }}>
            {thresholds.map((least) => (
              <i key={least} title={degrees(least)} style={{ left: `${(100 * least) / target}%` }} />
            ))}
          </div>
        )}
      </div>
    );
  }
}
