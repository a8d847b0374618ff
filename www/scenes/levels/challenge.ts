import type { Host } from "../../parts/scene/host.js";
import { type Description, described } from "../../parts/storage/description.js";
import { Shelf } from "../../parts/storage/shelf.js";
import { engine, type Hint, type Level, type LevelInfo, using } from "../../wasm/engine.js";
import { Play, type Referee } from "../play/index.js";
import { Progress } from "./progress.js";
import { levelText } from "./strings.js";

/** Where a player's stars and games are kept. */
export interface Records {
  progress: Progress;
  games: Shelf;
  /** Games that began with a link, so that a reload still knows whose clicks are whose. */
  visits: Shelf;
}

/** Every element that saves shares these, under the name of the series. `save="stars-only"` stores no games. */
export function recordsOf(series: string, host: Host, { name }: Shelf): Records {
  const notify: Host["notify"] = (problem) => host.notify(problem);
  return {
    progress: new Progress(name !== undefined, notify),
    games: new Shelf(name === undefined || name === "stars-only" ? undefined : series, notify),
    visits: new Shelf(name === undefined ? undefined : `${series}-link`),
  };
}

interface Options {
  /** The `clicks` and `solved` that came with a link or a tag. They are looked at, and the player's own game is left alone. */
  given?: Description;
  /** Whether to open on the best result where there is no game in progress. */
  opensOnResult?: boolean;
  /** What to say before the game is over. */
  introduction(): string;
}

/** One level or date, played for stars. It owns its `Level`. */
export class Challenge implements Referee {
  readonly info: LevelInfo;
  readonly play: Play;
  private counted?: { totals: object; stars: number };

  constructor(
    private readonly level: Level,
    private readonly host: Host,
    private readonly records: Records,
    private readonly options: Options,
  ) {
    this.info = level.info();
    const { name, start, steps, target } = this.info;
    const { clicks, solved } = options.given ?? {};
    const game = new engine.game.Game({ start, steps, target });
    const isVisit =
      clicks !== undefined || (records.visits.name !== undefined && records.games.name === undefined);
    const work = isVisit
      ? records.visits.work(name, { forTab: true })
      : Play.workOn(records.games, name, game);
    if (isVisit && work.scene?.clicks !== clicks) work.discard();
    const result = clicks === undefined && options.opensOnResult ? this.best : undefined;
    if (result && !work.scene) work.show({ clicks: result.clicks });
    try {
      this.play = new Play(game, described({ clicks, solved }), host, work);
    } catch (error) {
      level.free();
      throw error;
    }
    this.play.referee = this;
  }

  /** What the clicks on the board would earn, whoever made them. */
  get stars(): number {
    const { totals, game } = this.play.session;
    if (this.counted?.totals !== totals)
      this.counted = { totals, stars: this.level.stars(game.clicksText()) };
    return this.counted.stars;
  }

  get won(): boolean {
    return this.stars === 3 && this.play.session.player.caughtUp;
  }

  get isOver(): boolean {
    return this.info.steps === null ? this.stars > 0 : this.play.session.totals.stepsLeft === 0;
  }

  /** The player's best result, unless what is stored cannot be played on this board. */
  get best(): { clicks: string; stars: number; degrees: number } | undefined {
    const clicks = this.records.progress.clicks(this.info.name);
    if (clicks === undefined) return undefined;
    const { start, steps } = this.info;
    try {
      return using(new engine.game.Game({ start, steps }), (game) => {
        game.play(clicks);
        return { clicks, stars: this.level.stars(clicks), degrees: game.totals().degrees };
      });
    } catch {
      return undefined;
    }
  }

  describe(): Description {
    const { clicks, solved } = this.play.describe();
    return described({ clicks, solved });
  }

  hint(): Hint | undefined {
    return this.info.steps === null ? this.level.hintHome(this.play.session.game.clicksText()) : undefined;
  }

  judge(): void {
    if (!this.play.maker) this.records.progress.record(this.level, this.play.session.game.clicksText());
  }

  note(settled: boolean): [string, string] {
    const text = levelText[this.host.language];
    const { thresholds, steps } = this.info;
    const { stars } = this;
    const { maker } = this.play;
    const [next = 0, top = 0] = [thresholds[stars], thresholds[2]];
    if (!settled || !this.isOver) {
      const goal = steps === null ? text.goHome : text.goal(steps);
      return [goal, maker ? text.notYours : this.options.introduction()];
    }
    if (maker) return [maker === "hint" && stars === 3 ? text.solution : text.worth(stars), text.yourTurn];
    if (stars === 3) return [text.earned(3), steps === null ? text.fewest : text.optimal];
    return [text.earned(stars), steps === null ? text.canBeShorter(top) : text.nextStar(next, top)];
  }

  free(): void {
    this.play.dispose();
    this.level.free();
  }
}
