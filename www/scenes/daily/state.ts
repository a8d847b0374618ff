import { plainWord } from "../../parts/scene/attributes.js";
import type { Host } from "../../parts/scene/host.js";
import { Scene } from "../../parts/scene/scene.js";
import { type Description, described } from "../../parts/storage/description.js";
import type { Shelf } from "../../parts/storage/shelf.js";
import { engine, using } from "../../wasm/engine.js";
import type { Challenge, Challenges, Effort, Records } from "../levels/index.js";
import { dayBefore, today } from "./dates.js";
import { dailyText } from "./strings.js";

/** One board a day, the same for everyone. */
export class Daily extends Scene {
  challenge!: Challenge;
  readonly records: Records;
  /** The player's best on this date, which stays whatever is on the board. */
  best: Challenge["best"];
  showingCalendar = false;
  /** Whether the board was the day's own when it was opened. A game that runs past midnight still counts. */
  private isOnTheDay = false;
  private sharedAt?: number;

  constructor(
    description: Description,
    host: Host,
    shelf: Shelf,
    private readonly challenges: Challenges,
  ) {
    super(host);
    this.records = challenges.recordsOf("daily", host, shelf);
    this.begin(description);
  }

  get date(): string {
    return this.challenge.info.name;
  }

  get hasNewDay(): boolean {
    return this.isOnTheDay && this.date !== today();
  }

  /** The days in a row, up to today or yesterday, that were each played on the day. */
  get streak(): number {
    const { progress } = this.records;
    const counts = (date: string): boolean =>
      progress.clicks(date) !== undefined && !progress.effort(date)?.late;
    let days = 0;
    for (let date = counts(today()) ? today() : dayBefore(today()); counts(date); date = dayBefore(date))
      days++;
    return days;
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

  goTo(date: string): void {
    this.restore({ date });
    this.chose(`${date}. ${this.challenge.note(true).join(" ")}`);
  }

  /** It is only looked at, so the player's own game of yesterday stays as it is. */
  showYesterdaysBest(): void {
    const date = dayBefore(today());
    const { start, steps, target } = using(engine.solver.Level.daily(date), (level) => level.info());
    const clicks = engine.solver.advise({ start, steps, target }).hint.solution.join(" ");
    this.restore({ date, clicks, solved: "true" });
    this.tally("hint");
    this.autoplay();
    this.chose(this.challenge.note(true).join(" "));
  }

  describe(): Description {
    return described({
      date: this.date,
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
    this.records.progress.refresh();
    this.challenge.play.followOtherTab();
    this.remember();
  }

  override dispose(): void {
    this.challenge.free();
  }

  protected restore({ date = today(), show = "", ...given }: Description): void {
    const introduction = (): string => {
      const text = dailyText[this.host.language];
      return this.best ? text.best(this.best.degrees, this.best.stars) : text.tip;
    };
    const challenge = new this.challenges.Challenge(
      engine.solver.Level.daily(date),
      this.host,
      this.records,
      {
        given,
        introduction,
        opensOnResult: true,
        tally: (event) => this.tally(event),
      },
    );
    this.challenge?.free();
    [this.challenge, this.inner, this.best] = [challenge, challenge.play, challenge.best];
    [this.isOnTheDay, this.sharedAt] = [this.date === today(), undefined];
    this.showingCalendar = plainWord(show) === "calendar";
  }

  /** It is kept beside the game, where neither undo nor a restart takes it back. */
  private tally(event: "move" | "hint"): Effort {
    const work = this.records.games.work(`${this.date}/effort`);
    const moves = (Number(work.scene?.moves) || 0) + Number(event === "move");
    const hinted = event === "hint" || work.scene?.hinted !== undefined;
    work.choose(described({ moves, hinted: hinted && "true" }));
    return { moves, hinted, late: !this.isOnTheDay };
  }
}
