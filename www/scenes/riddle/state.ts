import { readCount } from "../../parts/scene/attributes.js";
import type { Host } from "../../parts/scene/host.js";
import { Scene } from "../../parts/scene/scene.js";
import type { Declared, Description } from "../../parts/storage/description.js";
import type { Shelf } from "../../parts/storage/shelf.js";
import { engine } from "../../wasm/engine.js";
import type { Challenge, Challenges, Records } from "../levels/index.js";
import type reference from "./reference.json";

type Attributes = Declared<typeof reference>;

export const GRADES = [1, 2, 3];

/** Riddles of one grade after another. Each keeps its own game. */
export class Riddles extends Scene {
  challenge!: Challenge;
  grade = 1;
  seed = 1;
  private readonly records: Records;

  constructor(
    description: Attributes,
    host: Host,
    shelf: Shelf,
    private readonly challenges: Challenges,
  ) {
    super(host);
    this.records = challenges.recordsOf("riddle", host, shelf);
    this.begin(description);
  }

  /** Whether the player's result is, whatever is on the board now. */
  get wasPerfect(): boolean {
    return this.records.progress.effort(this.challenge.name)?.perfect === true;
  }

  /** With no seed, deals the first of that grade that is not solved. */
  deal(grade: number, seed = this.unsolved(grade, 1)): void {
    this.restore({ grade: String(grade), seed: String(seed) });
    this.chose(this.challenge.note(true).join(" "));
  }

  dealNext(): void {
    this.deal(this.grade, this.unsolved(this.grade, this.seed + 1));
  }

  describe(): Attributes {
    return { grade: String(this.grade), seed: String(this.seed), ...this.challenge.describe() };
  }

  override shown(): Description {
    return { mode: "play", ...this.challenge.play.describe() };
  }

  override remember(): void {
    if (this.challenge.play.maker === "link") return;
    this.records.games.work("dealt").choose({ grade: String(this.grade), seed: String(this.seed) });
  }

  override followOtherTab(): void {
    this.challenge.followOtherTab();
  }

  override dispose(): void {
    this.challenge.free();
  }

  protected restore({ grade, seed, ...given }: Attributes): void {
    const last = (seed ?? grade) === undefined ? this.lastDealt() : undefined;
    const chosen = readCount("grade", grade ?? last?.grade ?? "1", GRADES.length, 1);
    const level = engine.solver.Level.riddle(chosen, seed ?? this.unsolved(chosen, Number(last?.seed) || 1));
    const introduction = (): string =>
      this.challenges.riddleTip(this.challenge.name, chosen === 1, this.records.progress, this.host.language);
    const challenge = new this.challenges.Challenge(level, this.host, this.records, { given, introduction });
    this.challenge?.free();
    [this.challenge, this.inner] = [challenge, challenge.play];
    [this.grade, this.seed] = [chosen, Number(challenge.info.name.split("-")[2])];
  }

  /** A damaged note of it is no reason to deal none. */
  private lastDealt(): Attributes | undefined {
    const { grade = "", seed = "" } = this.records.games.work("dealt").scene ?? {};
    const isSound =
      GRADES.map(String).includes(grade) && /^\d+$/.test(seed) && Number.isSafeInteger(Number(seed));
    return isSound ? { grade, seed } : undefined;
  }

  private unsolved(grade: number, from: number): number {
    let seed = from;
    while (this.records.progress.stars(`riddle-${grade}-${seed}`) > 0) seed++;
    return seed > Number.MAX_SAFE_INTEGER ? this.unsolved(grade, 1) : seed;
  }
}
