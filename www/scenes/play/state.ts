import { dialAt, nameOf, placeOf } from "../../parts/board/geometry.js";
import { inField } from "../../parts/language/problems.js";
import { Session } from "../../parts/playback/session.js";
import { readFlag, refuseAttribute } from "../../parts/scene/attributes.js";
import { CLASSIC_STEPS, withTableClicked } from "../../parts/scene/board-attributes.js";
import type { Host } from "../../parts/scene/host.js";
import { Scene } from "../../parts/scene/scene.js";
import { areAlike, type Declared, described } from "../../parts/storage/description.js";
import { describeGame } from "../../parts/storage/saved-game.js";
import { labelOf, type Shelf } from "../../parts/storage/shelf.js";
import type { Work } from "../../parts/storage/work.js";
import { type Chain, engine, type Place, type PlainGame, type Rank, using } from "../../wasm/engine.js";
import { Celebration } from "./celebration.js";
import { Coach } from "./coach.js";
import { Hand } from "./hand.js";
import { noteFor, type Referee, spokenNote } from "./note.js";
import type reference from "./reference.json";
import { playText, refuse } from "./strings.js";

type Attributes = Declared<typeof reference>;
/** What is saved also says whose the clicks are, and what the player has been shown. A level adds its pencil's notes. */
type Saved = Attributes & Declared<Record<"linked" | "looking" | "taught" | "ended" | "pencil", string>>;

/** The row of used clicks holds the latest of them, up to this many. */
export const LISTED_CLICKS = 24;

export interface UsedClick {
  index: number;
  place: Place;
}

/** Whether a click has been moved on this page, after which the gesture is no longer taught. */
let hasMovedAClick = false;
/** That order never matters is a discovery, so it is not told until a game has ended. */
let hasEndedAGame = false;

export function openPlay(attributes: Attributes & { show?: string }, host: Host, shelf: Shelf): Play {
  if (attributes.show !== undefined) refuseAttribute("show", refuse("ShowInPlay"));
  const description = withTableClicked(attributes);
  const { size, start, steps = CLASSIC_STEPS, target, cells } = description;
  const game = new engine.game.Game({ size, start, steps, target, cells });
  const setup = describeGame(game);
  const label = labelOf("play", game.setup().classic ? {} : setup);
  const play = new Play(game, description, host, Play.workOn(shelf, label, game));
  if (!play.maker) play.findBestAtTheEnd();
  play.doubtsTarget = !game.setup().classic && !game.isSurelyWinnable();
  return play;
}

/** The puzzle: a limited number of clicks to reach a target. */
export class Play extends Scene {
  declare session: Session;
  readonly coach: Coach;
  readonly hand: Hand;
  readonly celebration = new Celebration();
  /** The dials that may not be clicked. */
  readonly locked: number[];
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
  /** Why the last tap made no click. */
  refusal?: "spent" | "locked";
  counts: number[] = [];
  /** Whether a search should say if any play reaches the target. */
  doubtsTarget = false;
  /** Whether it is played against a friend's result, which is answered in place of a new challenge. */
  isDuel = false;
  pencil?: string;

  /** Takes a game with no clicks, and goes on from the work that was kept or else from `fresh`. A restart leads to `opening`. */
  constructor(
    game: PlainGame,
    fresh: Saved,
    host: Host,
    work: Work,
    private readonly opening = "",
  ) {
    super(host, work);
    this.session = new Session(game, host);
    this.coach = new Coach(this.session, host, () => this.sayNote());
    this.hand = new Hand(
      this.session,
      host,
      (index, dial) => this.move(index, dial),
      () => this.referee?.previews ?? true,
    );
    const { setup } = this.session;
    const open = game.rules().cells?.map((place) => dialAt(setup, place));
    this.locked = [...Array(setup.rows * setup.columns).keys()].filter(
      (dial) => open && !open.includes(dial),
    );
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
    const inherits = (old: Attributes): boolean =>
      areAlike(old, describeGame(game), ["size", "start", "steps", "target", "cells"]);
    return shelf.work(label, { inherits });
  }

  /** The game's own, or the best score where that is proven to be less. */
  get target(): number | null {
    const [{ target }, { best }] = [this.session.setup, this.coach];
    return target !== null && best?.proven ? Math.min(target, best.degrees) : target;
  }

  /** Whether the score on screen has reached the target. */
  get won(): boolean {
    return (
      this.referee?.won ?? this.session.player.frame.degrees >= (this.target ?? Number.POSITIVE_INFINITY)
    );
  }

  get knowsOfOrder(): boolean {
    return hasEndedAGame;
  }

  /** Whether the board holds a result of the player's own, and there is a site to open a challenge. */
  get canBeSent(): boolean {
    const hasResult = this.referee?.hasResult ?? this.session.totals.status !== "playing";
    return hasResult && !this.maker && !this.isDuel && this.host.site !== undefined;
  }

  /** The score on screen: that of the click being carried, or else of the turns shown so far. */
  get shownDegrees(): number {
    return (this.hand.lifted && this.hand.outlook?.degrees) ?? this.session.player.frame.degrees;
  }

  get canRestart(): boolean {
    const { game, totals } = this.session;
    return this.opening ? game.clicksText() !== this.opening : totals.clicks > 0;
  }

  /** Whether to show how a click is moved: at a loss, until one has been. */
  get teaches(): boolean {
    const { totals, player } = this.session;
    const isBusy = this.hand.lifted || this.coach.hint || this.maker === "hint" || this.won;
    return !hasMovedAClick && totals.status === "lost" && totals.clicks > 1 && player.caughtUp && !isBusy;
  }

  protected override get hasMoves(): boolean {
    return !this.opening && this.session.totals.clicks > 0;
  }

  override isOwn(): boolean {
    return !this.maker;
  }

  override claim(): void {
    [this.maker, this.looking] = [undefined, false];
    this.findBestAtTheEnd();
    this.chose();
  }

  override press(dial: number): Chain | null {
    const isLocked = this.locked.includes(dial);
    const chain = isLocked ? null : this.session.click(dial);
    this.refusal = isLocked ? "locked" : chain ? undefined : "spent";
    if (chain) this.played(this.session.standing({ dial, chain }));
    else this.sayNote();
    return chain;
  }

  /** A press by a person. With no clicks left it lifts one, which is tried on a dial and then dropped there. */
  tap(dial: number): void {
    const { hand } = this;
    const { totals, player } = this.session;
    if (hand.lifted && (dial === hand.aimed || dial === hand.lifted.dial)) hand.drop(dial);
    else if (hand.lifted) hand.aim(dial, true);
    else if (totals.stepsLeft !== 0 || !player.caughtUp || !hand.lift(dial, "tap")) this.press(dial);
  }

  move(index: number, dial: number): void {
    const { session } = this;
    session.cutTo((game) => game.move(index, ...placeOf(session.setup, dial)));
    // The board has shown this since the click came over its dial.
    session.player.fadeFrom(undefined);
    hasMovedAClick = true;
    this.played(`${playText[this.host.language].movedTo(nameOf(session.setup, dial))} ${session.standing()}`);
  }

  override perform(clicks: string): void {
    const { stepsLeft } = this.session.totals;
    const needed = using(new engine.game.Game({ start: this.session.setup.start }), (trial) => {
      inField("clicks", () => trial.play(clicks));
      return trial.totals().clicks;
    });
    if (stepsLeft !== null && needed > stepsLeft) throw refuse("TooFewLeft", needed, stepsLeft);
    this.session.keepWhatIsShown();
    inField("clicks", () => this.session.extend((game) => game.play(clicks)));
    this.played();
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
      coach.dropHint();
      this.played();
      return;
    }
    session.player.skip();
    this.refusal = undefined;
    this.hand.empty();
    if (coach.hint) coach.grade += 1;
    else if (!this.won && coach.progress === undefined) {
      const given = this.referee ? this.referee.hint() : { grade: 1, hint: undefined };
      if (given) coach.findHint(given.grade, given.hint);
    }
    this.sayNote();
  }

  /** Takes back the clicks that the hint marked, and keeps showing its dial. */
  followHint(): void {
    const { hint } = this.coach;
    this.session.replace(
      this.session.game.state().clicks.filter((_, index) => !hint?.takeBack.includes(index)),
    );
    this.played();
    this.sayNote();
  }

  /** Plays the same clicks again with the longest chain that they can make. */
  replay(): void {
    this.session.replace(this.session.game.dramaticOrder(), 0);
    this.coach.dropHint();
    this.refresh();
    this.moved();
  }

  pointAt(place?: Place): void {
    this.pointedAt = place && dialAt(this.session.setup, place);
    this.host.redraw();
  }

  override restart(): void {
    if (!this.canRestart) return;
    this.session.cutTo((game) => game.replace(this.opening));
    this.coach.dropHint();
    this.played();
  }

  override autoplay(): void {
    this.session.player.follow(0);
  }

  override advance(seconds: number): boolean {
    if (this.doubtsTarget) this.coach.findBest();
    return this.celebration.advance(this, seconds);
  }

  describe(): Attributes {
    return {
      ...describeGame(this.session.game),
      ...described<Attributes>({ solved: this.maker === "hint" && "true" }),
    };
  }

  override rest(): void {
    this.coach.stop();
  }

  protected override record(): Saved {
    const { maker, looking } = this;
    return {
      ...this.describe(),
      ...described<Saved>({
        linked: maker === "link" && "true",
        looking: looking && "true",
        taught: hasMovedAClick && "true",
        ended: hasEndedAGame && "true",
        pencil: this.pencil,
      }),
    };
  }

  protected restore({ clicks = "", solved, linked, looking, taught, ended, pencil }: Saved): void {
    const isSolution = readFlag("solved", solved);
    inField("clicks", () => this.session.cutTo((game) => game.replace(clicks)));
    this.maker = isSolution ? "hint" : linked ? "link" : undefined;
    this.looking = looking !== undefined;
    hasMovedAClick ||= taught !== undefined;
    hasEndedAGame ||= ended !== undefined;
    this.pencil = pencil;
    this.coach.dropHint();
    this.refresh();
  }

  protected override withoutLastMove(): Saved {
    const { game, totals } = this.session;
    return { ...this.record(), clicks: game.clicksText(totals.clicks - 1) };
  }

  protected override summary(lead = this.session.standing()): string {
    const hasNews = this.session.totals.status !== "playing" || this.referee;
    return hasNews ? `${lead} ${noteFor(this, true).join(" ")}` : lead;
  }

  private played(lead?: string): void {
    this.looking = false;
    hasEndedAGame ||= this.session.totals.stepsLeft === 0;
    this.refresh();
    this.coach.follow();
    this.referee?.judge();
    this.findBestAtTheEnd();
    this.moved(this.summary(lead));
  }

  findBestAtTheEnd(): void {
    if (this.session.totals.stepsLeft === 0 && !this.rank && !this.referee) this.coach.findBest();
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
    this.pointedAt = this.refusal = undefined;
    this.referee?.follow();
    this.hand.empty();
    if (totals.clicks === 0 || !this.canRestart) [this.maker, this.looking] = [undefined, false];
  }

  private sayNote(): void {
    this.host.say(spokenNote(this, this.used));
  }
}
