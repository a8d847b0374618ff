import type { Host } from "../../parts/scene/host.js";
import { type Description, described } from "../../parts/storage/description.js";
import { Shelf } from "../../parts/storage/shelf.js";
import type { Work } from "../../parts/storage/work.js";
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
import { challengeText } from "./challenge-strings.js";
import { Pencil, readNotes } from "./pencil.js";
import { type Effort, Progress } from "./progress.js";
import { raised, readTally, type Tally } from "./tally.js";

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
  /** The `clicks`, `solved` and `pencil` that came with a link or a tag. They are looked at, and the player's own game is left alone. */
  given?: Description;
  /** Whether to open on the best result where there is no game in progress. */
  opensOnResult?: boolean;
  /** What to say before the game is over. */
  introduction(): string;
  /** For a level that belongs to a date: whether that is today, and whether finishing now would be too late. */
  date?: { isToday(): boolean; isLate(isBegunOnTheDay: boolean): boolean };
}

/** An empty description would mean a level's given clicks. */
const NO_CLICKS = "[]";

/** One level, date or riddle, played for stars. It owns its `Level`. */
export class Challenge implements Referee {
  readonly info: LevelInfo;
  readonly play: Play;
  /** The direction that each dial should end in, where that is shown. */
  readonly marks?: number[];
  /** How many of each dial's clicks came with it. */
  readonly given: number[];
  /** Only marks can be counted towards. */
  readonly pencil?: Pencil;
  private readonly tallyWork: Work;
  /** The player's own clicks at the last change. */
  private lastClicks?: string;
  /** Whether the note tells of looking ahead, which a hint has just allowed. */
  private tellsOfLooking = false;
  private counted?: { totals: object; stars: number; isOver: boolean; reasoning?: Reasoning };

  constructor(
    private readonly level: Level,
    private readonly host: Host,
    private readonly records: Records,
    private readonly options: Options,
  ) {
    this.info = level.info();
    const { name, start, steps, target, cells, goal, given, marks } = this.info;
    const { clicks, solved, pencil } = options.given ?? {};
    this.tallyWork = records.tallies.work(`${name}/effort`);
    this.given = using(new engine.game.Game({ start }), (opened) => {
      opened.play(given ?? "");
      return opened.counts().flat();
    });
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
      readNotes(pencil);
      this.play = new Play(game, described({ clicks: clicks ?? given, solved, pencil }), host, work, given);
    } catch (error) {
      level.free();
      throw error;
    }
    this.play.referee = this;
    if (marks) this.pencil = new Pencil(this.play, (note) => challengeText[host.language].noted(note));
    this.follow();
    // A solution that comes in a link is a hint as well, though looking at it begins no game.
    if (this.play.maker === "hint") this.tallyWork.choose(raised(this.tallyWork.scene, { hinted: true }));
  }

  get name(): string {
    return this.info.name;
  }

  get tally(): Tally {
    return readTally(this.tallyWork.scene);
  }

  get previews(): boolean {
    return this.info.previews || this.tally.hinted;
  }

  /** Whether no hint has been taken, and no move gone back on. */
  get isFlawless(): boolean {
    const { hinted, wasted } = this.tally;
    return !hinted && !wasted && !this.play.maker;
  }

  get effort(): Effort {
    const { moves, hinted, begun } = this.tally;
    const late = this.options.date?.isLate(begun) ?? false;
    // A game from before tallies were kept has too few moves in its own.
    const isCounted =
      moves >= this.play.session.totals.clicks - this.given.reduce((sum, count) => sum + count);
    return {
      moves,
      hinted,
      late,
      ...(this.stars === 3 && this.isFlawless && isCounted && { perfect: true }),
    };
  }

  get hasResult(): boolean {
    const { target, steps } = this.info;
    return this.isOver && this.play.canRestart && (target !== null || steps === null || this.stars > 0);
  }

  /** Whether some clicks reach its goal. */
  wouldEarn(clicks: string): boolean {
    return this.level.isFinished(clicks) && (this.info.steps === null || this.level.stars(clicks) > 0);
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

  /** The deduction that the hint on screen rests on. */
  get clue(): Clue | undefined {
    const { hint, grade } = this.play.coach;
    if (hint?.winnable) return this.reasoning()?.clues.at(grade === 1 ? 0 : -1);
    return (hint && grade === 1 && this.reasoning()?.wrong) || undefined;
  }

  describe(): Description {
    const { clicks = this.info.given && NO_CLICKS, solved } = this.play.describe();
    return described({ clicks: clicks !== this.info.given && clicks, solved, pencil: this.play.pencil });
  }

  hint(): { hint?: Hint; grade: number } | undefined {
    this.tellsOfLooking = !this.previews;
    this.add({ hinted: true });
    if (this.tellsOfLooking) return undefined;
    const reasoning = this.reasoning();
    const isOneStep = reasoning?.hint.winnable && reasoning.clues.length === 1;
    return { hint: reasoning?.hint, grade: isOneStep ? 2 : 1 };
  }

  explain(): [string, string] | undefined {
    const text = challengeText[this.host.language];
    const { coach, session } = this.play;
    const { clue } = this;
    const reasoning = this.reasoning();
    if (!reasoning) return undefined;
    const shown = clue ?? reasoning.wrong;
    if (!shown) return undefined;
    const turns = shown.turns[shown.dial[0] * session.setup.columns + shown.dial[1]] ?? 0;
    const chains = turns - shown.clicks;
    if (!clue || !coach.hint?.winnable) {
      const lead = coach.hint?.dial ? text.moveMarked(!clue) : text.takeOutMarked;
      return [lead, text.tooMany(turns, chains)];
    }
    if (clue.clicks < 0) return [text.goesRound, text.overdrawn(turns, chains)];
    if (this.info.cells?.every((open) => String(open) !== String(clue.dial)))
      return [text.lockedOut(clue.clicks), text.tradeIt];
    return [text.wasClicked(clue.clicks), text.counted(turns, chains, reasoning.clues.length > 1)];
  }

  follow(): void {
    const { maker, session } = this.play;
    const [before, now] = [this.lastClicks, session.game.clicksText()];
    this.lastClicks = maker && this.play.canRestart ? undefined : now;
    if (before !== now) this.tellsOfLooking = false;
    if (before !== undefined && this.level.wastes(before, now)) this.add({ wasted: true });
  }

  judge(): void {
    if (this.play.maker || !this.play.canRestart) return;
    this.add({ moves: this.tally.moves + 1 });
    this.records.progress.record(this.level, this.play.session.game.clicksText(), this.effort);
  }

  note(settled: boolean): [string, string] {
    const text = challengeText[this.host.language];
    const { thresholds, steps, goal, given } = this.info;
    const { stars } = this;
    const { maker, looking, session } = this.play;
    const isIdentity = goal === this.info.start;
    const [next = 0, top = 0] = [thresholds[stars], thresholds[2]];
    if (this.pencil?.stroke) return text.pencilTip as [string, string];
    if (this.tellsOfLooking) return [text.lookAhead, text.howToLook];
    const isUntouched = given !== undefined && !this.play.canRestart;
    if (!settled || !this.isOver || isUntouched) {
      const aim =
        steps === null
          ? text.goHome
          : goal
            ? (isIdentity ? text.comeBack : text.riddle)(steps)
            : text.goal(steps, given !== undefined);
      return [aim, looking ? text.visiting : maker ? text.notYours : this.options.introduction()];
    }
    if (goal && stars === 0) return [text.notYet, text.moveOne];
    const answers = goal ? this.level.verdict().answers : 0;
    if (goal && maker) return [answers > 1 || isIdentity ? text.anAnswer : text.theAnswer, text.tryYourself];
    if (maker) return [maker === "hint" && stars === 3 ? text.solution : text.worth(stars), text.yourTurn];
    if (this.effort.perfect) return [goal ? text.solved : text.earned(3), text.perfect];
    if (isIdentity) return [text.solved, text.cameBack];
    if (goal) return [text.solved, answers > 1 ? text.ofAnswers(answers) : text.onlyAnswer];
    if (stars === 3) return [text.earned(3), steps === null ? text.fewest : text.optimal];
    if (steps === null) return [text.homeIn(session.totals.clicks, stars), text.canBeShorter(top)];
    return [text.earned(stars), `${text.nextStar(next)} ${this.options.introduction()}`];
  }

  followOtherTab(): void {
    this.records.progress.refresh();
    this.tallyWork.refresh();
    this.play.followOtherTab();
  }

  free(): void {
    this.play.dispose();
    this.level.free();
  }

  private add(to: Partial<Tally>): void {
    const { tallyWork: work } = this;
    work.refresh();
    work.choose(raised(work.scene, { ...to, begun: this.options.date?.isToday() }));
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
