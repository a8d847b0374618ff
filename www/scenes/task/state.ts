import { nameOf } from "../../parts/board/geometry.js";
import { inField } from "../../parts/language/problems.js";
import { Session } from "../../parts/playback/session.js";
import { readDials } from "../../parts/scene/board-attributes.js";
import type { Host } from "../../parts/scene/host.js";
import { Scene } from "../../parts/scene/scene.js";
import { among, type Declared, described } from "../../parts/storage/description.js";
import { labelOf, type Shelf } from "../../parts/storage/shelf.js";
import { type Chain, engine, using } from "../../wasm/engine.js";
import type reference from "./reference.json";
import { taskText } from "./strings.js";

type Attributes = Declared<typeof reference>;

/** A board to bring somewhere, with no limit and no hint: what a room does on its phones. */
export class Task extends Scene {
  declare session: Session;
  readonly goal: string;
  readonly locked: number[];
  private readonly given: Attributes;

  constructor(description: Attributes, host: Host, shelf: Shelf) {
    const given = among(["size", "start", "goal", "cells", "without"], description);
    super(host, shelf.work(labelOf("task", given)));
    this.given = given;
    const { start, size, goal, cells, without = "" } = given;
    const board = (options: object): string =>
      using(new engine.game.Game(options), (game) => game.setup().start);
    const opening =
      (start ?? size)
        ? board({ size, start })
        : inField("goal", () => board({ start: goal })).replace(/\w/g, "U");
    this.goal = goal
      ? using(new engine.game.Game({ start: opening, goal }), (game) => game.rules().goal ?? "")
      : opening.replace(/\w/g, "U");
    const setup = using(new engine.game.Game({ start: opening }), (game) => game.setup());
    const all = [...Array(setup.rows * setup.columns).keys()];
    const barred = readDials("without", without, setup.size);
    const open = (cells ? readDials("cells", cells, setup.size) : all).filter(
      (dial) => !barred.includes(dial),
    );
    this.locked = all.filter((dial) => !open.includes(dial));
    const allowed = this.locked.length > 0 ? open.map((dial) => nameOf(setup, dial)).join(" ") : undefined;
    this.session = new Session(new engine.game.Game({ start: opening, cells: allowed }), host);
    try {
      this.begin(description);
    } catch (error) {
      this.dispose();
      throw error;
    }
    this.session.player.fadeFrom(undefined);
  }

  get kind(): "identity" | "home" | "reach" {
    return this.goal === this.session.setup.start ? "identity" : /[RDL]/.test(this.goal) ? "reach" : "home";
  }

  get marks(): number[] {
    return [...this.goal.replaceAll("/", "")].map((letter) => "URDL".indexOf(letter));
  }

  get isDone(): boolean {
    const { board, clicks } = this.session.totals;
    return clicks > 0 && board === this.goal;
  }

  protected override get hasMoves(): boolean {
    return this.session.totals.clicks > 0;
  }

  override press(dial: number): Chain | null {
    if (this.locked.includes(dial)) return null;
    const chain = this.session.click(dial);
    if (this.isDone) this.host.sound.fanfare();
    this.moved();
    return chain;
  }

  override restart(): void {
    if (this.hasMoves) this.replace({});
  }

  override advance(seconds: number): boolean {
    return this.session.player.advance(seconds);
  }

  describe(): Attributes {
    return described({ ...this.given, clicks: this.session.game.clicksText() });
  }

  protected restore({ clicks = "" }: Attributes): void {
    inField("clicks", () => this.session.cutTo((game) => game.replace(clicks)));
  }

  protected override withoutLastMove(): Attributes {
    const { game, totals } = this.session;
    return { ...this.describe(), clicks: game.clicksText(totals.clicks - 1) };
  }

  protected override summary(): string {
    return this.isDone
      ? taskText[this.host.language].done(this.session.totals.clicks)
      : this.session.standing();
  }
}
