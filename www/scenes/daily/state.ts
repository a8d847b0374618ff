import type { Host } from "../../parts/scene/host.js";
import { Scene } from "../../parts/scene/scene.js";
import type { Description } from "../../parts/storage/description.js";
import type { Shelf } from "../../parts/storage/shelf.js";
import { engine } from "../../wasm/engine.js";
import type { Challenge, loadChallenge } from "../levels/index.js";
import { dailyText } from "./strings.js";

export type Challenges = Awaited<ReturnType<typeof loadChallenge>>;

/** The date on the visitor's calendar. Counting hours from some start would slip when the clocks change. */
function today(): string {
  const now = new Date();
  return `${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}`;
}

/** One board a day, the same for everyone. */
export class Daily extends Scene {
  challenge!: Challenge;
  /** The player's best on this date, which stays whatever is on the board. */
  best: Challenge["best"];
  private sharedAt?: number;
  private readonly records: ReturnType<Challenges["recordsOf"]>;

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

  /** Whether the line to share is showing. The next move puts it away. */
  get sharing(): boolean {
    return this.sharedAt === this.challenge.play.moves;
  }

  toggleSharing(): void {
    this.sharedAt = this.sharing ? undefined : this.challenge.play.moves;
    this.host.redraw();
  }

  describe(): Description {
    return { date: this.challenge.info.name, ...this.challenge.describe() };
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

  protected restore({ date = today(), ...given }: Description): void {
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
      },
    );
    this.challenge?.free();
    [this.challenge, this.inner, this.best] = [challenge, challenge.play, challenge.best];
  }
}
