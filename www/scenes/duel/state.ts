import {
  clicksIn,
  type Entry,
  figureOf,
  type Measure,
  measureOf,
  readEntry,
} from "../../parts/duel/entry.js";
import { duelText, refuse } from "../../parts/duel/strings.js";
import { inField } from "../../parts/language/problems.js";
import { plainWord } from "../../parts/scene/attributes.js";
import type { Host } from "../../parts/scene/host.js";
import { Scene } from "../../parts/scene/scene.js";
import { among, type Declared, type Description, described } from "../../parts/storage/description.js";
import { labelOf, Shelf } from "../../parts/storage/shelf.js";
import { engine, type Totals, using } from "../../wasm/engine.js";
import type { Challenge, Challenges } from "../levels/index.js";
import { openPlay, type Play } from "../play/index.js";
import type reference from "./reference.json";
import { sidesText } from "./strings.js";

type Attributes = Declared<typeof reference>;

/** One player's finished play. */
export interface Side {
  entry: Entry;
  totals: Totals;
  counts: number[];
  figure: number;
}

/** A puzzle with a friend's result to beat. Its attempt is kept apart, and earns nothing anywhere else. */
export class Duel extends Scene {
  declare inner: Play;
  challenge?: Challenge;
  rival?: Side;
  private given!: Attributes;
  /** The result that a link back answers. */
  private answered?: Side;
  private staysOnBoard = false;

  constructor(
    description: Attributes,
    host: Host,
    private readonly shelf: Shelf,
    private readonly challenges: Challenges,
  ) {
    super(host);
    this.begin(description);
  }

  get puzzle(): Description {
    const { given } = this;
    return among(given.level ? ["level"] : ["size", "start", "steps", "target", "cells"], given);
  }

  get measure(): Measure {
    return measureOf(this.inner.session.setup);
  }

  /** The rival's result, as the link holds it. */
  get rivalText(): string | undefined {
    return this.given.rival;
  }

  get isFinished(): boolean {
    const { challenge, inner } = this;
    if (!inner.session.player.caughtUp) return false;
    return challenge ? challenge.hasResult : inner.session.totals.stepsLeft === 0;
  }

  /** The visitor's play and the rival's, once the rival's may be seen. */
  get sides(): [own: Side, rival: Side] | undefined {
    const { rival, answered, inner, challenge } = this;
    if (!rival || !(answered || (this.isFinished && !this.staysOnBoard))) return undefined;
    return [
      answered ?? this.sideOf({ runs: inner.session.game.state().clicks, ...challenge?.effort }),
      rival,
    ];
  }

  /** Whether the visitor's play is one to send back. */
  get canAnswer(): boolean {
    return !this.answered && !this.inner.maker && this.host.site !== undefined;
  }

  /** What the rival's result asks for. Nothing beats Perfect. */
  get aim(): string | undefined {
    const { rival } = this;
    return (
      rival && sidesText[this.host.language][rival.entry.perfect ? "match" : "beat"](this.inWords(rival))
    );
  }

  inWords({ figure }: Side): string {
    return duelText[this.host.language].figures[this.measure](figure);
  }

  showBoard(isShown: boolean): void {
    this.staysOnBoard = isShown;
    this.answered = undefined;
    this.chose();
  }

  describe(): Attributes {
    const { challenge, inner, given } = this;
    return described({
      ...this.puzzle,
      rival: given.rival,
      own: this.answered && given.own,
      ...(challenge?.describe() ?? among(["clicks", "solved"], inner.describe())),
      show: this.staysOnBoard && "board",
    });
  }

  override followOtherTab(): void {
    (this.challenge ?? this.inner).followOtherTab();
  }

  override dispose(): void {
    if (this.challenge) this.challenge.free();
    else this.inner.dispose();
  }

  protected restore(given: Attributes): void {
    const { host, challenges } = this;
    const { level, rival, own, show = "" } = given;
    this.given = given;
    const name = this.shelf.name && `${this.shelf.name}/${labelOf("", described({ ...this.puzzle, rival }))}`;
    const shelf = new Shelf(name, (problem) => host.notify(problem));
    const attempt = among(["clicks", "solved", "pencil"], given);
    if (level) {
      const puzzle = new engine.solver.Level(level);
      const records = { ...challenges.recordsOf("", host, new Shelf()), tallies: shelf, games: shelf };
      // The address follows the attempt, so after a reload it holds the visitor's own clicks.
      const isKept = shelf.work(puzzle.info().name).scene !== undefined;
      // A challenge may be the first that a friend sees of the game.
      const introduction = (): string => (this.inner.canRestart ? "" : sidesText[host.language].rule);
      this.challenge = new challenges.Challenge(puzzle, host, records, {
        given: isKept ? {} : attempt,
        introduction,
      });
    }
    this.inner = this.challenge?.play ?? openPlay({ ...this.puzzle, ...attempt }, host, shelf);
    this.inner.isDuel = true;
    this.staysOnBoard = plainWord(show) === "board";
    try {
      this.rival = this.read("rival", rival);
      this.answered = this.read("own", own);
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  private read(name: string, text: string | undefined): Side | undefined {
    if (!text) return undefined;
    const side = inField(name, () => this.sideOf(readEntry(name, text)));
    const reaches = this.measure === "degrees" || this.challenge?.wouldEarn(clicksIn(side.entry));
    if (!reaches) throw Object.assign(refuse("NoResult"), { field: name });
    return side;
  }

  private sideOf(entry: Entry): Side {
    const { setup, game } = this.inner.session;
    const { start, steps } = setup;
    return using(new engine.game.Game({ start, steps, cells: game.rules().cells }), (played) => {
      played.play(clicksIn(entry));
      const totals = played.totals();
      return { entry, totals, counts: played.counts().flat(), figure: figureOf(this.measure, entry, totals) };
    });
  }
}
