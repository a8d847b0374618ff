import { plainWord } from "../../parts/scene/attributes.js";
import type { OuterHost } from "../../parts/scene/kind.js";
import { Scene } from "../../parts/scene/scene.js";
import { type Declared, type Description, described } from "../../parts/storage/description.js";
import type { Shelf } from "../../parts/storage/shelf.js";
import { engine, type LevelInfo, using } from "../../wasm/engine.js";
import type { Play } from "../play/index.js";
import { BOARD_NAMES } from "./boards.js";
import { type Best, bestOn, Challenge, type Records, recordsOf } from "./challenge.js";
import type reference from "./reference.json";
import { levelText } from "./strings.js";
import { TIPS } from "./tips.js";

type Attributes = Declared<typeof reference>;

/** As many as there were while saves did not name theirs. */
const FIRST_LEVELS = 30;

/** Opening a level may take a search, so the map asks each only once. */
const infos = new Map<string, LevelInfo>();

/** The levels, by chapter and all open. */
export class Ladder extends Scene {
  declare inner: Play;
  readonly names = engine.solver.Level.names();
  readonly chapters = engine.solver.Level.chapters();
  readonly path = this.chapters.flatMap(({ levels }) => levels);
  readonly records: Records;
  challenge!: Challenge;
  showingMap = false;
  private movesSeen = 0;

  constructor(
    description: Attributes,
    override readonly host: OuterHost,
    shelf: Shelf,
  ) {
    super(host);
    this.records = recordsOf("levels", host, shelf);
    this.begin(description);
  }

  get index(): number {
    return this.path.indexOf(this.challenge.info.name);
  }

  /** Whether the path ends here, so that only more boards follow. */
  get isSummit(): boolean {
    return this.path[this.index + 1] === this.chapters.at(-1)?.levels[0];
  }

  get title(): string {
    return this.titleOf(this.challenge.info.name);
  }

  /** A level's chapter and place in it, or beside the path its own name. */
  titleOf(level: string): string {
    const { language } = this.host;
    const chapter = this.chapters.find(({ levels }) => levels.includes(level));
    // A date or a riddle can be opened here by its name.
    if (!chapter) return level;
    const inChapter = `${levelText[language].chapters[chapter.name]?.[0]} ${chapter.levels.indexOf(level) + 1}`;
    return BOARD_NAMES[level]?.[language] ?? inChapter;
  }

  bestOn(name: string): (Best & { isScore: boolean }) | undefined {
    const { progress } = this.records;
    if (progress.clicks(name) === undefined) return undefined;
    const info = infos.get(name) ?? using(new engine.solver.Level(name), (level) => level.info());
    infos.set(name, info);
    const best = bestOn(info, progress);
    return best && { ...best, isScore: info.target !== null };
  }

  goTo(index: number): void {
    const level = this.path[index];
    if (level === undefined) return;
    if (index !== this.index) this.restore({ level });
    this.showingMap = false;
    this.chose(`${this.title}. ${this.tip()}`);
  }

  toggleMap(): void {
    this.showingMap = !this.showingMap;
    this.chose();
  }

  describe(): Attributes {
    return described({
      level: this.challenge.info.name,
      ...this.challenge.describe(),
      show: this.showingMap && "map",
    });
  }

  override shown(): Description {
    return { mode: "play", ...this.inner.describe() };
  }

  /** Notes, after a move, whether this level is left half played. */
  override remember(): void {
    const { challenge, inner } = this;
    if (inner.moves === this.movesSeen || inner.maker === "link") return;
    this.movesSeen = inner.moves;
    const { name } = challenge.info;
    const isDone = !inner.canRestart || (challenge.isOver && this.records.progress.stars(name) > 0);
    const levels = [...this.inProgress().filter((other) => other !== name), ...(isDone ? [] : [name])];
    this.records.games.work("in-progress").choose({ levels: levels.join(" ") });
  }

  override followOtherTab(): void {
    this.challenge.followOtherTab();
  }

  override dispose(): void {
    this.challenge.free();
  }

  protected restore({ level, show = "", ...given }: Attributes): void {
    const { path, records, host } = this;
    const next = level ?? this.inProgress().at(-1) ?? path.find((name) => records.progress.stars(name) === 0);
    const introduction = (): string => this.tip();
    const challenge = new Challenge(new engine.solver.Level(next ?? 1), host, records, {
      given,
      introduction,
    });
    infos.set(challenge.info.name, challenge.info);
    this.challenge?.free();
    [this.challenge, this.inner, this.movesSeen] = [challenge, challenge.play, 0];
    this.showingMap = plainWord(show) === "map";
  }

  private tip(): string {
    return TIPS[this.host.language][this.challenge.info.name] ?? "";
  }

  /** The levels that are half played, the latest last. */
  private inProgress(): string[] {
    const { games, progress } = this.records;
    const listed = games.work("in-progress").scene?.levels;
    if (listed !== undefined) return listed.split(" ").filter((name) => this.names.includes(name));
    // A save of version 1 does not name its level.
    const old = games.oldSave()?.scene;
    if (!old?.clicks) return [];
    const { size, start, steps, clicks } = old;
    const setup = using(new engine.game.Game({ size, start, steps }), (game) => game.setup());
    const isOld = (name: string): boolean =>
      using(new engine.solver.Level(name), (level) => {
        const { start, steps } = level.info();
        const isThis = start === setup.start && steps === setup.steps;
        return isThis && (!level.isFinished(clicks) || progress.stars(name) === 0);
      });
    return this.names.slice(0, FIRST_LEVELS).filter(isOld);
  }
}
