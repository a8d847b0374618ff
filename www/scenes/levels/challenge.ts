import type { Host } from "../../parts/scene/host.js";
import { type Description, described } from "../../parts/storage/description.js";
import { Shelf } from "../../parts/storage/shelf.js";
import {
  type Clue,
  engine,
  type Hint,
  type Level,
  type LevelInfo,
  type Reasoning,
  using,
} from "../../wasm/engine.js";
import { answerOf } from "../../wasm/problem.js";
import { Play, type Referee } from "../play/index.js";
import { type Effort, Progress } from "./progress.js";
import { levelText } from "./strings.js";

/** Where a player's stars and games are kept. */
export interface Records {
  progress: Progress;
  /** What goes into a result besides its clicks. It is saved wherever stars are. */
  tallies: Shelf;
  games: Shelf;
  /** Games that began with a link, so that a reload still knows whose clicks are whose. */
  visits: Shelf;
}

/** Every element that saves shares these, under the name of the series. `save="stars-only"` stores no games. */
export function recordsOf(series: string, host: Host, { name }: Shelf): Records {
  const notify: Host["notify"] = (problem) => host.notify(problem);
  return {
    progress: new Progress(name !== undefined, notify),
    tallies: new Shelf(name === undefined ? undefined : series, notify),
    games: new Shelf(name === undefined || name === "stars-only" ? undefined : series, notify),
    visits: new Shelf(name === undefined ? undefined : `${series}-link`),
  };
}

export interface Best {
  clicks: string;
  stars: number;
  degrees: number;
  count: number;
}

/** The player's best result on a level, unless what is stored cannot be played there. */
export function bestOn({ name, start, steps }: LevelInfo, progress: Progress): Best | undefined {
  const clicks = progress.clicks(name);
  if (clicks === undefined) return undefined;
  return using(new engine.game.Game({ start, steps }), (game) => {
    if (answerOf(() => game.play(clicks)).error) return undefined;
    const { degrees, clicks: count } = game.totals();
    return { clicks, stars: progress.stars(name), degrees, count };
  });
}

interface Options {
  /** The `clicks` and `solved` that came with a link or a tag. They are looked at, and the player's own game is left alone. */
  given?: Description;
  /** Whether to open on the best result where there is no game in progress. */
  opensOnResult?: boolean;
  /** What to say before the game is over. */
  introduction(): string;
  /** Hears of each move and each hint, and says what has gone into the game so far. */
  tally?(event: "move" | "hint"): Effort;
}

/** An empty description would mean a level's given clicks. */
const NO_CLICKS = "[]";

/** One level, date or riddle, played for stars. It owns its `Level`. */
export class Challenge implements Referee {
  readonly info: LevelInfo;
  readonly play: Play;
  /** The direction that each dial should end in, where that is shown. */
  readonly marks?: number[];
  private counted?: { totals: object; stars: number; isOver: boolean; reasoning?: Reasoning };

  constructor(
    private readonly level: Level,
    private readonly host: Host,
    private readonly records: Records,
    private readonly options: Options,
  ) {
    this.info = level.info();
    const { name, start, steps, target, cells, goal, given, marks } = this.info;
    const { clicks, solved } = options.given ?? {};
    const game = new engine.game.Game({ start, steps, target, cells, goal });
    this.marks = marks?.match(/\w/g)?.map((letter) => "URDL".indexOf(letter));
    const isVisit =
      clicks !== undefined || (records.visits.name !== undefined && records.games.name === undefined);
    const work = isVisit
      ? records.visits.work(name, { forTab: true })
      : Play.workOn(records.games, name, game);
    if (isVisit && work.scene?.clicks !== clicks) work.discard();
    const result = clicks === undefined && options.opensOnResult ? this.best : undefined;
    if (result && !work.scene) work.show({ clicks: result.clicks });
    try {
      this.play = new Play(game, described({ clicks: clicks ?? given, solved }), host, work, given);
    } catch (error) {
      level.free();
      throw error;
    }
    this.play.referee = this;
  }

  /** What the clicks on the board would earn, whoever made them. */
  get stars(): number {
    return this.count().stars;
  }

  get won(): boolean {
    return this.stars === 3 && this.play.session.player.caughtUp;
  }

  get isOver(): boolean {
    return this.count().isOver;
  }

  get best(): Best | undefined {
    return bestOn(this.info, this.records.progress);
  }

  /** The deduction that the hint on screen rests on. It is of the board without any marked clicks. */
  get clue(): Clue | undefined {
    const { hint, grade } = this.play.coach;
    return hint?.winnable ? this.reasoning()?.clues.at(grade === 1 ? 0 : -1) : undefined;
  }

  describe(): Description {
    const { clicks = this.info.given && NO_CLICKS, solved } = this.play.describe();
    return described({ clicks: clicks !== this.info.given && clicks, solved });
  }

  hint(): { hint?: Hint; grade: number } {
    this.options.tally?.("hint");
    const reasoning = this.reasoning();
    const isOneStep = reasoning?.hint.winnable && reasoning.clues.length === 1;
    return { hint: reasoning?.hint, grade: isOneStep ? 2 : 1 };
  }

  explain(): [string, string] | undefined {
    const text = levelText[this.host.language];
    const { coach, session } = this.play;
    const { clue } = this;
    const reasoning = this.reasoning();
    if (!reasoning) return undefined;
    if (!clue) {
      const spare = Math.max(0, (this.info.thresholds[2] ?? 0) - session.totals.clicks);
      return [text.offTheWay(coach.hint?.takeBack.length ?? 0), text.tooFar(reasoning.needed, spare)];
    }
    const turns = clue.turns[clue.dial[0] * session.setup.columns + clue.dial[1]] ?? 0;
    const chains = turns - clue.clicks;
    if (clue.clicks < 0) return [text.goesRound, text.overdrawn(turns, chains)];
    return [text.wasClicked(clue.clicks), text.counted(turns, chains, reasoning.clues.length > 1)];
  }

  judge(): void {
    if (this.play.maker || !this.play.canRestart) return;
    const effort = this.options.tally?.("move");
    this.records.progress.record(this.level, this.play.session.game.clicksText(), effort);
  }

  note(settled: boolean): [string, string] {
    const text = levelText[this.host.language];
    const { thresholds, steps, goal, given } = this.info;
    const { stars } = this;
    const { maker, looking, session } = this.play;
    const [next = 0, top = 0] = [thresholds[stars], thresholds[2]];
    const isUntouched = given !== undefined && !this.play.canRestart;
    if (!settled || !this.isOver || isUntouched) {
      const aim =
        steps === null ? text.goHome : goal ? text.riddle(steps) : text.goal(steps, given !== undefined);
      return [aim, looking ? text.visiting : maker ? text.notYours : this.options.introduction()];
    }
    if (goal && stars === 0) return [text.notYet, text.moveOne];
    if (goal && maker) return [text.theAnswer, text.tryYourself];
    if (maker) return [maker === "hint" && stars === 3 ? text.solution : text.worth(stars), text.yourTurn];
    if (goal) return [text.solved, text.onlyAnswer];
    if (stars === 3) return [text.earned(3), steps === null ? text.fewest : text.optimal];
    if (steps === null) return [text.homeIn(session.totals.clicks, stars), text.canBeShorter(top)];
    return [text.earned(stars), `${text.nextStar(next)} ${this.options.introduction()}`];
  }

  free(): void {
    this.play.dispose();
    this.level.free();
  }

  private count(): NonNullable<Challenge["counted"]> {
    const { totals, game } = this.play.session;
    if (this.counted?.totals !== totals) {
      const clicks = game.clicksText();
      this.counted = { totals, stars: this.level.stars(clicks), isOver: this.level.isFinished(clicks) };
    }
    return this.counted;
  }

  /** Only a riddle and a way home have any. */
  private reasoning(): Reasoning | undefined {
    if (this.info.target !== null) return undefined;
    const counted = this.count();
    counted.reasoning ??= answerOf(() => this.level.reasoning(this.play.session.game.clicksText())).value;
    return counted.reasoning;
  }
}
