import { plainWord, readChoice } from "../../parts/scene/attributes.js";
import type { Host } from "../../parts/scene/host.js";
import { Scene } from "../../parts/scene/scene.js";
import { type Declared, type Description, described } from "../../parts/storage/description.js";
import type { Shelf } from "../../parts/storage/shelf.js";
import { engine, type Level, using } from "../../wasm/engine.js";
import type { Challenge, Challenges, Records } from "../levels/index.js";
import { dayAfter, today, weekdayOf } from "./dates.js";
import { finishedOn, nameOf, type Puzzle } from "./puzzles.js";
import type reference from "./reference.json";
import { countsIfFinished, streakOn } from "./streak.js";
import { dailyText } from "./strings.js";

type Attributes = Declared<typeof reference>;

/** Up to Tuesday, the first rule is enough. */
const LAST_EASY_DAY = 2;

const dateIn = (name: string): string => name.split("/")[0] ?? "";

const levelOf = (date: string, puzzle: Puzzle): Level =>
  puzzle === "riddle" ? engine.solver.Level.dailyRiddle(date) : engine.solver.Level.daily(date);

/** A riddle whose clicks are all in the wrong places is not over. */
function isInProgress({ play, hasResult, pencil }: Challenge): boolean {
  return !hasResult && (play.canRestart || Boolean(pencil?.notes.size));
}

/** A riddle and a score board for each day, the same for everyone. */
export class Daily extends Scene {
  challenge!: Challenge;
  readonly records: Records;
  /** The player's best at this puzzle, which stays whatever is on the board. */
  best: Challenge["best"];
  showingCalendar = false;
  /** The date on which the board was opened, and whether the player picked it from the others. */
  private opened = { on: "", isPicked: false };
  private sharedAt?: number;

  constructor(
    description: Attributes,
    host: Host,
    shelf: Shelf,
    private readonly challenges: Challenges,
  ) {
    super(host);
    this.records = challenges.recordsOf("daily", host, shelf);
    this.begin(description);
  }

  get date(): string {
    return dateIn(this.challenge.name);
  }

  get puzzle(): Puzzle {
    return this.challenge.name === this.date ? "score" : "riddle";
  }

  /** The date's other puzzle, while it has no result. */
  get remaining(): Puzzle | undefined {
    const other = this.puzzle === "riddle" ? "score" : "riddle";
    return finishedOn(this.date, this.records).includes(other) ? undefined : other;
  }

  /** Why to point to today's board, while another is shown. */
  get reminder(): "newDay" | "todayToo" | undefined {
    const { date, opened } = this;
    const now = today();
    if (date === now) return undefined;
    if (date === opened.on && date < now) return "newDay";
    const isSeenTo = opened.isPicked && opened.on === now;
    if (isSeenTo || !this.host.ownsPage || finishedOn(now, this.records).length > 0) return undefined;
    return date < now && this.challenge.tally.begun ? "newDay" : "todayToo";
  }

  get isPerfect(): boolean {
    return this.records.progress.effort(this.challenge.name)?.perfect === true;
  }

  get streak(): number {
    return streakOn(today(), (date) => this.counts(date));
  }

  counts(date: string): boolean {
    const { progress } = this.records;
    return finishedOn(date, this.records).some((puzzle) => !progress.effort(nameOf(date, puzzle))?.late);
  }

  /** Whether the line to share is showing. The next move puts it away. */
  get sharing(): boolean {
    return this.sharedAt === this.challenge.play.moves;
  }

  toggleSharing(): void {
    this.sharedAt = this.sharing ? undefined : this.challenge.play.moves;
    this.host.redraw();
  }

  toggleCalendar(): void {
    this.showingCalendar = !this.showingCalendar;
    this.chose();
  }

  goTo(date: string, puzzle: Puzzle | "auto"): void {
    this.restore({ date, puzzle });
    this.opened.isPicked = true;
    this.chose(`${date}. ${this.challenge.note(true).join(" ")}`);
  }

  /** The date stays, and so does any reminder of today. */
  switchTo(puzzle: Puzzle): void {
    const { date, opened } = this;
    if (puzzle === this.puzzle) this.showingCalendar = false;
    else this.restore({ date, puzzle });
    this.opened = opened;
    this.chose(this.challenge.note(true).join(" "));
  }

  /** It is only looked at, so the player's own game of yesterday stays as it is. */
  showYesterdaysBest(): void {
    const [date, puzzle] = [dayAfter(today(), -1), this.puzzle];
    const { hint } = using(levelOf(date, puzzle), (level) => {
      const { start, steps, target } = level.info();
      return puzzle === "riddle" ? level.reasoning("") : engine.solver.advise({ start, steps, target });
    });
    this.restore({ date, puzzle, clicks: hint.solution.join(" "), solved: "true" });
    this.opened.isPicked = true;
    this.autoplay();
    this.chose(this.challenge.note(true).join(" "));
  }

  describe(): Attributes {
    return described({
      date: this.date,
      puzzle: this.puzzle === "riddle" && "riddle",
      ...this.challenge.describe(),
      show: this.showingCalendar && "calendar",
    });
  }

  override shown(): Description {
    return { mode: "play", ...this.challenge.play.describe() };
  }

  override remember(): void {
    this.best = this.challenge.best;
  }

  override followOtherTab(): void {
    this.challenge.followOtherTab();
    this.remember();
  }

  override dispose(): void {
    this.challenge.free();
  }

  protected restore({ date = today(), puzzle, show = "", ...given }: Attributes): void {
    const asked = readChoice("puzzle", puzzle, ["score", "riddle", "auto"]);
    const challenge = this.open(date, asked === "auto" ? this.puzzleInHand(date) : asked, given);
    this.challenge?.free();
    [this.challenge, this.inner, this.best] = [challenge, challenge.play, challenge.best];
    [this.opened, this.sharedAt] = [{ on: today(), isPicked: false }, undefined];
    this.showingCalendar = plainWord(show) === "calendar";
  }

  private puzzleInHand(date: string): Puzzle {
    const isBegun = (puzzle: Puzzle): boolean => using(this.open(date, puzzle), isInProgress);
    return isBegun("score") && !isBegun("riddle") ? "score" : "riddle";
  }

  private open(typedDate: string, puzzle: Puzzle, given?: Description): Challenge {
    const level = levelOf(typedDate, puzzle);
    const date = dateIn(level.info().name);
    return new this.challenges.Challenge(level, this.host, this.records, {
      given,
      introduction: () => this.introduction(),
      opensOnResult: true,
      date: {
        isToday: () => date === today(),
        isLate: (begun) => !countsIfFinished(date, today(), begun),
      },
    });
  }

  private introduction(): string {
    const { best, records, host } = this;
    const text = dailyText[host.language];
    if (this.puzzle === "score") {
      if (best) return text.best(best.degrees, best.stars, this.isPerfect);
      return records.progress.isEmpty ? text.rule : text.tip;
    }
    if (records.progress.isEmpty && !this.challenge.play.canRestart) return text.rule;
    const isEasy = weekdayOf(this.date) <= LAST_EASY_DAY;
    return this.challenges.riddleTip(this.challenge.name, isEasy, records.progress, host.language);
  }
}
