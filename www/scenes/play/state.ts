import { dialAt } from "../../parts/board/geometry.js";
import type { Picture } from "../../parts/board/picture.js";
import { inField } from "../../parts/language/problems.js";
import { Session } from "../../parts/playback/session.js";
import { readFlag, refuseAttribute } from "../../parts/scene/attributes.js";
import { withTableClicked } from "../../parts/scene/board-attributes.js";
import type { Host } from "../../parts/scene/host.js";
import { Scene } from "../../parts/scene/scene.js";
import { areAlike, type Description, described } from "../../parts/storage/description.js";
import { describeGame } from "../../parts/storage/saved-game.js";
import { labelOf, type Shelf } from "../../parts/storage/shelf.js";
import type { Work } from "../../parts/storage/work.js";
import { type Chain, engine, type Hint, type Place, type PlainGame, type Rank } from "../../wasm/engine.js";
import { Coach } from "./coach.js";
import { noteFor } from "./note.js";
import { refuse } from "./strings.js";

/** The click limit, unless it is given one. */
export const CLASSIC_STEPS = 10;
const CELEBRATION_SECONDS = 2.2;
/** The row of used clicks holds the latest of them, up to this many. */
const LISTED_CLICKS = 30;

export interface UsedClick {
  index: number;
  place: Place;
}

/** What a level changes in a game. */
export interface Referee {
  /** The line under the board, where no hint is showing. */
  note(settled: boolean): [lead: string, rest: string];
  /** Whether the board on screen has earned every star. */
  readonly won: boolean;
  /** A hint that needs no search, if it has one. */
  hint(): Hint | undefined;
  /** Hears of each move that the player makes. */
  judge(): void;
}

export function openPlay(attributes: Description, host: Host, shelf: Shelf): Play {
  if (attributes.show !== undefined) refuseAttribute("show", refuse("ShowInPlay"));
  const description = withTableClicked(attributes);
  const { size, start, steps = CLASSIC_STEPS, target } = description;
  const game = new engine.game.Game({ size, start, steps, target });
  const setup = describeGame(game);
  const label = labelOf("play", game.setup().classic ? {} : setup);
  return new Play(game, description, host, Play.workOn(shelf, label, game));
}

/** The puzzle: a limited number of clicks to reach a target. */
export class Play extends Scene {
  declare session: Session;
  readonly coach: Coach;
  referee?: Referee;
  used: UsedClick[] = [];
  rank?: Rank;
  /** Who made the clicks on the board, if the player did not make them all. An empty board is the player's again. */
  maker?: "hint" | "link";
  /** Whether the player has done nothing but look at the clicks that came with the link or the tag. */
  looking = false;
  /** False if no play wins, and the solution is only the best. */
  solutionWins = true;
  /** The dial of the used click under the pointer. */
  pointedAt?: number;
  /** Whether a dial was tapped with no click left to make. */
  outOfClicks = false;
  private counts: number[] = [];
  private celebration?: number;
  private wasWon?: boolean;

  /** Takes a game with no clicks, and goes on from the work that was kept or else from `fresh`. */
  constructor(game: PlainGame, fresh: Description, host: Host, work: Work) {
    super(host, work);
    this.session = new Session(game, host);
    this.coach = new Coach(this.session, host, () => this.sayNote());
    try {
      this.begin({ ...fresh, linked: "true", looking: "true" });
    } catch (error) {
      game.free();
      throw error;
    }
    this.session.player.fadeFrom(undefined);
  }

  /** The work on a game's board. */
  static workOn(shelf: Shelf, label: string, game: PlainGame): Work {
    const inherits = (old: Description): boolean =>
      areAlike(old, describeGame(game), ["size", "start", "steps", "target"]);
    return shelf.work(label, { inherits });
  }

  /** Whether the score on screen has reached the target. */
  get won(): boolean {
    const { player, setup } = this.session;
    return this.referee?.won ?? player.frame.degrees >= (setup.target ?? Number.POSITIVE_INFINITY);
  }

  protected override get hasMoves(): boolean {
    return this.session.totals.clicks > 0;
  }

  override press(dial: number): Chain | null {
    const chain = this.session.click(dial);
    this.outOfClicks = !chain;
    if (chain) this.played(this.session.standing({ dial, chain }));
    else this.sayNote();
    return chain;
  }

  takeOut(index: number): void {
    this.session.cutTo((game) => game.takeOut(index));
    this.played();
  }

  /** Gives the next grade: whether a win is open, then one dial, then a whole solution. */
  askForHint(): void {
    const { coach, session } = this;
    if (coach.hint && coach.grade === 2) {
      this.solutionWins = coach.advice?.reachesTarget ?? true;
      this.maker = "hint";
      session.replace(coach.hint.solution, session.totals.clicks - coach.hint.takeBack.length);
      this.played();
      return;
    }
    session.player.skip();
    if (coach.hint) coach.grade += 1;
    else if (!this.won && coach.progress === undefined) coach.findHint(1, this.referee?.hint());
    this.sayNote();
  }

  /** Takes back the clicks that the hint marked, and keeps showing its dial. */
  followHint(): void {
    const { hint, grade } = this.coach;
    this.session.replace(
      this.session.game.state().clicks.filter((_, index) => !hint?.takeBack.includes(index)),
    );
    this.played();
    this.coach.findHint(grade, this.referee?.hint());
    this.sayNote();
  }

  /** Plays the same clicks again with the longest chain that they can make. */
  replay(): void {
    this.session.replace(this.session.game.dramaticOrder(), 0);
    this.refresh();
    this.moved();
  }

  pointAt(place?: Place): void {
    this.pointedAt = place && dialAt(this.session.setup, place);
    this.host.redraw();
  }

  override restart(): void {
    this.session.cutTo((game) => game.restart());
    this.played();
  }

  override autoplay(): void {
    this.session.player.follow(0);
  }

  override advance(seconds: number): boolean {
    this.wasWon ??= this.won;
    const moving = this.session.player.advance(seconds);
    if (this.celebration !== undefined) this.celebration += seconds / CELEBRATION_SECONDS;
    const won = this.won && this.session.player.caughtUp;
    if (won && !this.wasWon) {
      this.host.sound.fanfare();
      if (!this.host.reducedMotion) this.celebration = 0;
    }
    this.wasWon = won;
    if (!won || (this.celebration ?? 0) >= 1) this.celebration = undefined;
    return moving || this.celebration !== undefined;
  }

  picture(): Picture {
    const { setup, player } = this.session;
    const { grade, hint } = this.coach;
    const suggested = grade === 2 && hint?.dial ? dialAt(setup, hint.dial) : undefined;
    return {
      ...this.session.picture(),
      badges: this.maker === "hint" ? player.frame.made : this.counts,
      ringed: [suggested, this.pointedAt].filter((dial) => dial !== undefined),
      celebration: this.celebration,
    };
  }

  describe(): Description {
    return { ...describeGame(this.session.game), ...described({ solved: this.maker === "hint" && "true" }) };
  }

  override rest(): void {
    this.coach.stop();
  }

  protected override record(): Description {
    const { maker, looking } = this;
    return {
      ...this.describe(),
      ...described({ linked: maker === "link" && "true", looking: looking && "true" }),
    };
  }

  protected restore({ clicks = "", solved, linked, looking }: Description): void {
    const isSolution = readFlag("solved", solved);
    inField("clicks", () => this.session.cutTo((game) => game.replace(clicks)));
    this.maker = isSolution ? "hint" : linked ? "link" : undefined;
    this.looking = looking !== undefined;
    this.refresh();
  }

  protected override withoutLastMove(): Description {
    const { session } = this;
    return {
      ...this.record(),
      clicks: session.after(session.totals.clicks - 1, (game) => game.clicksText()),
    };
  }

  protected override summary(lead = this.session.standing()): string {
    const hasNews = this.session.totals.status !== "playing" || this.referee;
    return hasNews ? `${lead} ${noteFor(this, true).join(" ")}` : lead;
  }

  private played(lead?: string): void {
    this.looking = false;
    this.refresh();
    this.referee?.judge();
    if (this.session.totals.stepsLeft === 0 && !this.rank && !this.referee) this.coach.findBest();
    this.moved(this.summary(lead));
  }

  private refresh(): void {
    const { game, setup, totals } = this.session;
    const runs = game.state().clicks.slice(-LISTED_CLICKS);
    const places = runs.flatMap(([row, column, times = 1]) =>
      Array<Place>(Math.min(times, LISTED_CLICKS)).fill([row, column]),
    );
    this.used = places
      .slice(-LISTED_CLICKS)
      .map((place, at, all) => ({ place, index: totals.clicks - all.length + at }));
    this.counts = game.counts().flat();
    this.rank = setup.classic && totals.stepsLeft === 0 ? game.rank() : undefined;
    this.pointedAt = undefined;
    this.outOfClicks = false;
    this.coach.dropHint();
    if (totals.clicks === 0) [this.maker, this.looking] = [undefined, false];
  }

  private sayNote(): void {
    this.host.say(noteFor(this, true).join(" "));
  }
}
