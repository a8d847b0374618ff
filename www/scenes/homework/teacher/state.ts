import { pacer } from "../../../parts/backup/pacer.js";
import { inField } from "../../../parts/language/problems.js";
import { readChoice } from "../../../parts/scene/attributes.js";
import type { Opened, OuterHost } from "../../../parts/scene/kind.js";
import { type Cause, Scene } from "../../../parts/scene/scene.js";
import { type Description, described } from "../../../parts/storage/description.js";
import { download, type MadeFile } from "../../../parts/storage/files.js";
import { Shelf } from "../../../parts/storage/shelf.js";
import { Work } from "../../../parts/storage/work.js";
import { answerOf, problemOf } from "../../../wasm/problem.js";
import {
  type Assignment,
  keyOf,
  LONGEST_TITLE,
  namesIn,
  newSeed,
  readAssignment,
  tagOf,
  variantOf,
  writeAssignment,
} from "../assignment.js";
import { allNames, isKnown } from "../exercises.js";
import { bookStore, type Pile, readPile, writePile } from "./book.js";
import { destinationOf } from "./destination.js";
import { type Entry, joined } from "./entry.js";
import type { Reading } from "./files.js";
import { type Hand, Marks, type Verdict } from "./marks.js";

/** The key of entries that no code has yet given an assignment. */
export const LOOSE = "loose";

const keyFor = (assignment?: Assignment): string => (assignment ? keyOf(assignment) : LOOSE);

/** The teacher's page. Its saved work is the book, which is no part of its description and so of no link. */
export class Desk extends Scene {
  show: "set" | "mark" = "set";
  /** What is being ticked. It gets a seed, and so a link, only when it is done. */
  draft: Assignment = { seed: 0, exercises: [], title: "" };
  piles = new Map<string, Pile>();
  replay?: { hand: Hand; place: number; sheet: Opened };
  /** The cell that was last replayed, to come back to. */
  lastCell?: string;
  /** What came of the last thing done. */
  news?: { added: number; known: number } | "removed";
  isReading = false;
  saved?: MadeFile;
  private open?: Assignment;
  private book: Description = {};
  private marked?: { pile: Pile; marks: Marks };
  private blank: Pile = { since: "", chosen: {}, entries: [] };
  private readonly judged = new Map<string | undefined, Verdict[]>();
  /** Where the teacher was, and the draft. */
  private readonly place: Work;

  constructor(
    { assignment, show }: Description,
    override readonly host: OuterHost,
    shelf: Shelf,
  ) {
    super(
      host,
      shelf.name === undefined ? undefined : new Work(bookStore((problem) => host.notify(problem))),
    );
    this.place = shelf.work("desk");
    const read = (written = ""): Assignment | undefined =>
      [answerOf(() => readAssignment(written)).value].find((it) => it && isKnown(it));
    const last = this.place.scene ?? {};
    this.show = readChoice("show", show ?? (last.show === "mark" ? "mark" : "set"), ["set", "mark"]);
    [this.draft, this.open] = [read(last.draft) ?? this.draft, read(last.open)];
    if (assignment) {
      const given = inField("assignment", () => readAssignment(assignment));
      namesIn(given, allNames());
      this[this.show === "set" ? "draft" : "open"] = given;
      this.notePlace();
    }
    this.begin({});
  }

  get pileKey(): string {
    return keyFor(this.open);
  }

  get pile(): Pile {
    if (this.blank.assignment !== this.open) this.blank = { ...this.blank, assignment: this.open };
    return this.piles.get(this.pileKey) ?? this.blank;
  }

  get assignment(): Assignment | undefined {
    return this.show === "set" ? this.draft : this.pile.assignment;
  }

  get names(): string[] {
    return this.assignment ? namesIn(this.assignment, allNames()) : [];
  }

  get marks(): Marks {
    const { pile } = this;
    if (this.marked?.pile !== pile) this.marked = { pile, marks: new Marks(pile, this.names, this.judged) };
    return this.marked.marks;
  }

  edit({ exercises = this.draft.exercises, title = this.draft.title }: Partial<Assignment>): void {
    this.draft = { seed: 0, exercises, title: title.slice(0, LONGEST_TITLE) };
    this.notePlace();
    this.host.changed("");
  }

  makeLink(): void {
    const assignment = { ...this.draft, seed: newSeed(), title: this.draft.title.trim() };
    this.draft = { ...this.draft, title: "" };
    this.change(assignment, (pile) => pile);
  }

  goTo(show: Desk["show"], assignment?: Assignment): void {
    this.closeReplay();
    [this.show, this.open] = [show, assignment];
    this.news = this.saved = undefined;
    this.notePlace();
    this.host.changed("");
  }

  /** Takes in files and pasted text, and says whether it could. */
  async add(sources: (File | string)[]): Promise<boolean> {
    const open = this.show === "mark" ? this.pile.assignment : undefined;
    this.isReading = true;
    this.host.redraw();
    try {
      const { readEntries, readFile } = await import("./files.js");
      const breathe = pacer();
      const read = async (source: File | string): Promise<Reading> => {
        await breathe();
        return typeof source === "string" ? readEntries(source) : readFile(source);
      };
      // The last code of an ID counts, so the newest file comes last.
      const timeOf = (source: File | string): number =>
        typeof source === "string" ? 0 : source.lastModified;
      this.file(
        open,
        await Promise.all([...sources].sort((one, other) => timeOf(one) - timeOf(other)).map(read)),
      );
      return true;
    } catch (error) {
      this.host.notify(problemOf(error));
      return false;
    } finally {
      this.isReading = false;
      this.host.redraw();
    }
  }

  /** Moves another assignment's codes to it, and goes there. */
  markOther(assignment: Assignment, entries: Entry[]): void {
    const [from, pile] = [this.pileKey, this.pile];
    const rest = writePile({ ...pile, entries: pile.entries.filter((entry) => !entries.includes(entry)) });
    const join = (to: Pile): Pile => ({ ...to, entries: joined(to.entries, [entries]) });
    this.change(assignment, join, { [from]: rest });
  }

  count({ id, entry }: Hand): void {
    this.change(this.open, (pile) => ({ ...pile, chosen: { ...pile.chosen, [id]: entry.text ?? "" } }));
  }

  remove(entries: Entry[]): void {
    const gone = new Set(entries);
    const without = (pile: Pile): Pile => ({ ...pile, entries: pile.entries.filter((it) => !gone.has(it)) });
    this.change(this.open, without);
    this.tell("removed");
  }

  removeAssignment(): void {
    this.followOtherTab();
    this.replace(described({ ...this.book, [this.pileKey]: "" }));
    this.goTo("set");
    this.tell("removed");
  }

  watch(hand: Hand, place: number): void {
    const exercise = this.names[place] ?? "";
    const answers = JSON.stringify({ [exercise]: hand.answers[place] });
    const variant = variantOf(hand.assignment, hand.id);
    const { host } = this;
    const sheet = host.scenes.open(
      { mode: "exercises", variant, exercises: exercise, answers },
      host,
      new Shelf(),
    );
    this.closeReplay();
    [this.replay, this.inner, this.lastCell] = [
      sheet && { hand, place, sheet },
      sheet?.scene,
      `${hand.id} ${place}`,
    ];
    (this.inner as (Scene & { check(): void }) | undefined)?.check();
    if (!host.reducedMotion) this.inner?.session?.player.follow(0);
    host.redraw();
  }

  closeReplay(): void {
    this.inner?.dispose();
    this.inner = this.replay = undefined;
  }

  async saveCsv(): Promise<void> {
    const { marks, names, assignment, host } = this;
    try {
      const { marksAsCsv } = await import("./files.js");
      const name = `homework-${assignment && tagOf(assignment)}.csv`;
      this.saved = download(name, "text/csv", marksAsCsv(marks, names, host.language));
    } catch (error) {
      host.notify(problemOf(error));
    }
    host.redraw();
  }

  override advance(seconds: number): boolean {
    const isJudging = this.show === "mark" && this.marks.work();
    return super.advance(seconds) || isJudging;
  }

  override finish(): void {
    if (this.show === "mark") this.marks.finish();
  }

  override prepareToPrint(): void {
    this.finish();
  }

  describe(): Description {
    return described({ show: this.show, assignment: this.assignment && writeAssignment(this.assignment) });
  }

  /** What is passed on is the students' link, and never this page. */
  override shared(): Description {
    const { show, assignment } = this.describe();
    return described({ mode: "homework", assignment: show === "mark" && assignment });
  }

  protected override record(): Description {
    return this.book;
  }

  protected restore(book: Description, cause: Cause): void {
    const before = this.piles;
    const piles = Object.entries(book).map(
      ([key, text]) => [key, (text === this.book[key] && before.get(key)) || readPile(text)] as const,
    );
    [this.book, this.piles] = [book, new Map(piles)];
    this.news = this.saved = undefined;
    if (cause !== "undo" && cause !== "redo") {
      if (before.has(this.pileKey) && !this.piles.has(this.pileKey)) this.show = "set";
      return;
    }
    // What was undone is shown.
    const changed = piles.filter(([key, pile]) => pile !== before.get(key));
    const [, shown] = changed.find(([key]) => key === this.pileKey) ?? changed[0] ?? [];
    if (shown) [this.show, this.open] = ["mark", shown.assignment];
    else if (!this.piles.has(this.pileKey)) this.show = "set";
    this.notePlace();
  }

  private file(open: Assignment | undefined, readings: Reading[]): void {
    this.followOtherTab();
    const { assignment, isLinkAlone } = destinationOf(readings, open);
    const coming = readings.flatMap(({ entries }) => entries);
    const loose = !open && assignment ? this.piles.get(LOOSE) : undefined;
    const batches = [loose?.entries ?? [], ...(isLinkAlone ? [] : readings.map(({ entries }) => entries))];
    let added = -(loose?.entries.length ?? 0);
    const join = (pile: Pile): Pile => {
      const entries = joined(pile.entries, batches);
      added += entries.length - pile.entries.length;
      return { ...pile, entries, assignment: pile.assignment?.title ? pile.assignment : assignment };
    };
    this.change(assignment, join, loose && { [LOOSE]: "" });
    if (!isLinkAlone) this.tell({ added: Math.max(0, added), known: coming.length - Math.max(0, added) });
  }

  /** Changes an assignment's pile and opens it, as one move. */
  private change(assignment: Assignment | undefined, make: (pile: Pile) => Pile, also?: Description): void {
    this.followOtherTab();
    const key = keyFor(assignment);
    const pile = this.piles.get(key) ?? {
      assignment,
      since: new Date().toISOString(),
      chosen: {},
      entries: [],
    };
    this.closeReplay();
    this.restore(described({ ...this.book, ...also, [key]: writePile(make(pile)) }), "open");
    [this.show, this.open] = ["mark", assignment];
    this.notePlace();
    this.moved();
  }

  private tell(news: Desk["news"]): void {
    this.news = news;
    this.host.redraw();
  }

  private notePlace(): void {
    const { show, draft, open } = this;
    this.place.choose(
      described({ show, draft: writeAssignment(draft), open: open && writeAssignment(open) }),
    );
  }
}
