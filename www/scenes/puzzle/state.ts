import { plainWord, refuseAttribute } from "../../parts/scene/attributes.js";
import type { Host } from "../../parts/scene/host.js";
import { Scene } from "../../parts/scene/scene.js";
import type { Declared, Description } from "../../parts/storage/description.js";
import type { Shelf } from "../../parts/storage/shelf.js";
import { engine, type Verdict } from "../../wasm/engine.js";
import { answerOf } from "../../wasm/problem.js";
import type { Challenge, Challenges, Records } from "../levels/index.js";
import type reference from "./reference.json";
import { puzzleText, refuse } from "./strings.js";

type Attributes = Declared<typeof reference>;

const EXAMPLE = "made-1r-332-000044444";

/** A puzzle that someone made. Each keeps its own game and its own result. */
export class Puzzle extends Scene {
  challenge!: Challenge;
  verdict!: Verdict;
  private readonly records: Records;

  constructor(
    description: Attributes,
    host: Host,
    shelf: Shelf,
    private readonly challenges: Challenges,
  ) {
    super(host);
    this.records = challenges.recordsOf("puzzle", host, shelf);
    this.begin(description);
  }

  /** What it asks for or, once the player's own score has settled, how that compares with the maker's. */
  get title(): string {
    const text = puzzleText[this.host.language];
    const { grade, toBeat } = this.verdict;
    const { info, play } = this.challenge;
    if (info.target === null) return text.grades[grade - 1] ?? "";
    const lead = play.maker ? -1 : play.session.player.frame.degrees - toBeat;
    const isBest = toBeat === info.target;
    if (lead > 0) return text.beaten(toBeat);
    if (lead === 0 && (isBest || this.challenge.isOver)) return text.matched(toBeat);
    return (isBest ? text.match : text.beat)(toBeat);
  }

  describe(): Attributes {
    return { level: this.challenge.name, ...this.challenge.describe() };
  }

  override shown(): Description {
    return { mode: "play", ...this.challenge.play.describe() };
  }

  override followOtherTab(): void {
    this.challenge.followOtherTab();
  }

  override dispose(): void {
    this.challenge.free();
  }

  protected restore({ level: written = EXAMPLE, ...given }: Attributes): void {
    const name = plainWord(written);
    const version = Number(/^made-(\d+)/.exec(name)?.[1]);
    const level =
      (version === 1 && answerOf(() => new engine.solver.Level(name)).value) ||
      refuseAttribute("level", refuse(version > 1 ? "NewerPuzzle" : "NoPuzzle"));
    const verdict = level.verdict();
    // Whoever was sent the link may never have seen the game.
    const introduction = (): string => {
      const text = puzzleText[this.host.language];
      if (!this.challenge?.play.canRestart) return text.rule;
      return verdict.answers > 1 ? text.several(verdict.answers) : "";
    };
    const challenge = new this.challenges.Challenge(level, this.host, this.records, { given, introduction });
    this.challenge?.free();
    [this.challenge, this.inner, this.verdict] = [challenge, challenge.play, verdict];
  }
}
