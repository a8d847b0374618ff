import { plainWord } from "../../parts/scene/attributes.js";
import type { Host } from "../../parts/scene/host.js";
import { Scene } from "../../parts/scene/scene.js";
import { type Declared, type Description, described } from "../../parts/storage/description.js";
import type { Shelf } from "../../parts/storage/shelf.js";
import { engine, using } from "../../wasm/engine.js";
import type { Challenge, Challenges, Records } from "../levels/index.js";
import { dayAfter, today } from "./dates.js";
import type reference from "./reference.json";
import { countsIfFinished, streakOn } from "./streak.js";
import { dailyText } from "./strings.js";

type Attributes = Declared<typeof reference>;

/** One board a day, the same for everyone. */
export class Daily extends Scene {
  challenge!: Challenge;
  readonly records: Records;
  /** The player's best on this date, which stays whatever is on the board. */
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
    return this.challenge.info.name;
  }

  /** Why to point to today's board, while another is shown. */
  get reminder(): "newDay" | "todayToo" | undefined {
    const { date, opened } = this;
    const now = today();
    if (date === now) return undefined;
    if (date === opened.on && date < now) return "newDay";
    const isSeenTo = opened.isPicked && opened.on === now;
    if (isSeenTo || !this.host.ownsPage || this.records.progress.clicks(now) !== undefined) return undefined;
    return date < now && this.challenge.tally.begun ? "newDay" : "todayToo";
  }

  get streak(): number {
    return streakOn(today(), (date) => this.counts(date));
  }

  counts(date: string): boolean {
    const { progress } = this.records;
    return progress.clicks(date) !== undefined && !progress.effort(date)?.late;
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
    this.opened.isPicked = true;
    this.chose(`${date}. ${this.challenge.note(true).join(" ")}`);
  }

  /** It is only looked at, so the player's own game of yesterday stays as it is. */
  showYesterdaysBest(): void {
    const date = dayAfter(today(), -1);
    const { start, steps, target } = using(engine.solver.Level.daily(date), (level) => level.info());
    const clicks = engine.solver.advise({ start, steps, target }).hint.solution.join(" ");
    this.restore({ date, clicks, solved: "true" });
    this.opened.isPicked = true;
    this.autoplay();
    this.chose(this.challenge.note(true).join(" "));
  }

  describe(): Attributes {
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

  protected restore({ date = today(), show = "", ...given }: Attributes): void {
    const introduction = (): string => {
      const text = dailyText[this.host.language];
      if (this.best) return text.best(this.best.degrees, this.best.stars);
      return this.records.progress.isEmpty ? text.rule : text.tip;
    };
    const challenge = new this.challenges.Challenge(
      engine.solver.Level.daily(date),
      this.host,
      this.records,
      {
        given,
        introduction,
        opensOnResult: true,
        date: {
          isToday: () => this.date === today(),
          isLate: (begun) => !countsIfFinished(this.date, today(), begun),
        },
      },
    );
    this.challenge?.free();
    [this.challenge, this.inner, this.best] = [challenge, challenge.play, challenge.best];
    [this.opened, this.sharedAt] = [{ on: today(), isPicked: false }, undefined];
    this.showingCalendar = plainWord(show) === "calendar";
  }
}
