import type { Appearance } from "../../parts/board/appearance.js";
import { dialAt, nameOf } from "../../parts/board/geometry.js";
import { inField } from "../../parts/language/problems.js";
import { Session } from "../../parts/playback/session.js";
import { plainWord, readChoice, readChoices, readCount } from "../../parts/scene/attributes.js";
import { readDials } from "../../parts/scene/board-attributes.js";
import type { Host } from "../../parts/scene/host.js";
import { type Cause, Scene } from "../../parts/scene/scene.js";
import { areAlike, type Declared, described } from "../../parts/storage/description.js";
import { download, type MadeFile } from "../../parts/storage/files.js";
import { readJson } from "../../parts/storage/json.js";
import { LONGEST_TEXT, LONGEST_WRITTEN } from "../../parts/storage/limit.js";
import { labelOf, type Shelf } from "../../parts/storage/shelf.js";
import { refuse } from "../../parts/storage/strings.js";
import { COPY, pushKeepingWriting } from "../../parts/storage/writing.js";
import { type Chain, type ExerciseInfo, engine, type Judgement } from "../../wasm/engine.js";
import { type Answer, answerOf, problemOf } from "../../wasm/problem.js";
import type reference from "./reference.json";
import { readAnswers, readSheet, type Sheet, sizeOf, writeSheet } from "./sheet.js";
import { infoOf, judge, names as NAMES, questionOf, wordsFor } from "./wording.js";

type Attributes = Declared<typeof reference>;
type Saved = Attributes & { copy?: string; aside?: string };

const LETTERS = "URDLU";

/** A sheet of exercises, one of which is on the board. */
export class Exercises extends Scene {
  declare session: Session;
  readonly names: readonly string[];
  /** What sets it apart from the plain sheet. */
  readonly own: Pick<Attributes, "exercises" | "variant">;
  info!: ExerciseInfo;
  sheet: Sheet = { student: "", answers: {} };
  showingResults = false;
  /** Whether the answer as it stands has been asked about. */
  isChecked = false;
  /** Someone's file, which is only looked at. */
  handedIn?: Answer<Sheet>;
  saved?: MadeFile;
  /** Whether a file's answers have taken the place of the student's own, which are in the history. */
  hasOwnAside = false;
  /** Whether the answers are a file's, untouched. */
  private isCopy = false;
  /** The field that was last typed in, and the move that this was. */
  private typing?: string;

  constructor(description: Attributes, host: Host, shelf: Shelf) {
    const listed = [...new Set(readChoices("exercises", description.exercises ?? "", NAMES))];
    const own = described({ exercises: listed.join(" "), variant: description.variant });
    // Answers that come with a link or a tag are looked at, and leave the visitor's own alone.
    super(
      host,
      description.answers ? undefined : shelf.work(labelOf("exercises", own), { push: pushKeepingWriting }),
    );
    [this.names, this.own] = [listed.length > 0 ? listed : NAMES, own];
    const asked = description.exercise && this.nameOf(description.exercise);
    this.begin(description);
    if (asked && asked !== this.info.name) this.open(asked);
    if (asked || description.show) this.showingResults = plainWord(description.show ?? "") === "results";
  }

  get index(): number {
    return this.names.indexOf(this.info.name);
  }

  get answer(): string {
    return this.sheet.answers[this.info.name] ?? "";
  }

  /** The dials that an answer chooses, as far as it can be read. */
  get chosen(): number[] {
    if (this.info.form !== "dials") return [];
    return answerOf(() => readDials("answer", this.answer, this.session.setup.size)).value ?? [];
  }

  get locked(): number[] {
    const { setup } = this.session;
    const open = this.info.cells?.map((place) => dialAt(setup, place));
    return [...Array(setup.rows * setup.columns).keys()].filter((dial) => open && !open.includes(dial));
  }

  get appearance(): Appearance {
    const { session, info } = this;
    const made = session.game.counts().flat();
    return {
      ...session.appearance(),
      badges: made.map((count, dial) => count + (info.given?.[dial] ?? 0)),
      marked: [...made.keys()].filter((dial) => !made[dial]),
      goal: info.goal?.match(/\w/g)?.map((letter) => "URDL".indexOf(letter)),
      ringed: [...this.chosen, ...info.ringed.map((place) => dialAt(session.setup, place))],
      dimmed: this.locked,
    };
  }

  judged(name = this.info.name, { answers } = this.sheet): Answer<Judgement> {
    return judge(name, answers[name], this.own.variant);
  }

  override press(dial: number): Chain | null {
    const { session, chosen, info } = this;
    // A tap would write over an answer that has only a slip in it.
    if (info.form !== "number" && this.judged().error) {
      this.check();
      return null;
    }
    if (this.locked.includes(dial)) return null;
    let [chain, passed]: [Chain | null, number] = [null, 0];
    if (info.form === "dials") {
      const dials = chosen.includes(dial) ? chosen.filter((each) => each !== dial) : [...chosen, dial];
      this.write(dials.map((each) => nameOf(session.setup, each)).join(" "));
    } else if (info.form === "board") {
      const turn = (letter: string): string =>
        passed++ === dial ? LETTERS.charAt(LETTERS.indexOf(letter) + 1) : letter;
      this.write(session.totals.board.replace(/\w/g, turn));
      this.open(info.name);
    } else {
      chain = session.click(dial);
      if (info.form === "clicks") this.write(session.game.clicksText());
    }
    this.moved();
    return chain;
  }

  /** All that is typed in one go is one move. */
  type(answer: string): void {
    if (!this.hasRoomFor(answer, this.answer)) return;
    const isTyping = Math.abs(answer.length - this.answer.length) === 1;
    this.write(answer);
    if (this.info.form !== "number") this.open(this.info.name);
    this.typed(this.info.name, isTyping);
  }

  check(): void {
    this.isChecked = true;
    this.host.say(wordsFor(this.judged(), this.host.language));
  }

  goTo(index: number): void {
    this.open(this.names[index] ?? this.info.name);
    this.showingResults = false;
    this.chose(questionOf(this.info, this.host.language));
  }

  toggleResults(): void {
    this.showingResults = !this.showingResults;
    this.handedIn = this.saved = undefined;
    this.chose();
  }

  sign(student: string): void {
    if (!this.hasRoomFor(student, this.sheet.student)) return;
    const isTyping = student.length >= this.sheet.student.length - 1;
    this.sheet = { ...this.sheet, student };
    [this.saved, this.isCopy] = [undefined, false];
    this.typed("student", isTyping);
  }

  saveFile(): void {
    this.saved = download("ten-steps-answers.json", "application/json", writeSheet(this.sheet));
    this.host.redraw();
  }

  async openFile(file: Promise<string>): Promise<void> {
    this.handedIn = await file.then(readSheet).then(
      (value) => ({ value }),
      (error) => ({ error: problemOf(error) }),
    );
    this.host.redraw();
  }

  closeFile(): void {
    this.handedIn = undefined;
    this.host.redraw();
  }

  /** Goes on from a file's answers, as a move that can be undone. */
  takeUpFile({ student, answers }: Sheet): void {
    this.handedIn = undefined;
    const hasOwn = this.hasOwnAside || (!this.isCopy && sizeOf(this.sheet) > 0);
    const aside = described({ aside: hasOwn && "true" });
    this.replace({ ...this.describe(), student, answers: JSON.stringify(answers), ...COPY, ...aside });
  }

  /** Brings back the answers that a file's took the place of, as a move that can be undone. */
  backToOwn(): void {
    const now = this.record();
    let later = now;
    for (const earlier of this.work.along("undo")) {
      if (later.copy && !earlier.copy && !(areAlike(earlier, now, ["answers", "student"]) && !now.copy)) {
        this.replace({ ...earlier, show: "results" });
        return;
      }
      later = earlier;
    }
  }

  override restart(): void {
    this.write("");
    this.open(this.info.name);
    this.moved();
  }

  override advance(seconds: number): boolean {
    return this.session.player.advance(seconds);
  }

  describe(): Attributes {
    const { student, answers } = this.sheet;
    const given = this.names.flatMap((name) => (answers[name] ? [[name, answers[name]]] : []));
    return described({
      exercise: this.info.name,
      ...this.own,
      answers: given.length > 0 && JSON.stringify(Object.fromEntries(given)),
      student,
      clicks: this.info.form === "number" && this.session.game.clicksText(),
      show: this.showingResults && "results",
    });
  }

  protected override record(): Saved {
    return described({ ...this.describe(), ...(this.isCopy && COPY), aside: this.hasOwnAside && "true" });
  }

  protected restore(
    { exercise = "1", answers = "{}", student = "", clicks, show = "", copy, aside }: Saved,
    cause: Cause,
  ): void {
    const given = inField("answers", () => readAnswers(readJson(answers, { longest: LONGEST_WRITTEN })));
    this.sheet = { student, answers: given };
    [this.isCopy, this.hasOwnAside, this.saved] = [Boolean(copy), Boolean(aside), undefined];
    const staysPut = cause === "tab";
    this.open(staysPut ? this.info.name : this.nameOf(exercise), staysPut ? this.describe().clicks : clicks);
    if (!staysPut) this.showingResults = plainWord(show) === "results";
  }

  protected override summary(): string {
    const found = this.judged();
    const isRight = found.value?.finding === "right" && this.info.form !== "number";
    return isRight ? wordsFor(found, this.host.language) : this.session.standing();
  }

  /** An exercise of this sheet, by its name or its number here. */
  private nameOf(exercise: string): string {
    const { names, own } = this;
    if (!own.exercises) return infoOf(exercise).name;
    const number = /^\s*\d+\s*$/.test(exercise) && readCount("exercise", exercise, names.length, 1);
    return (number && names[number - 1]) || readChoice("exercise", exercise, names);
  }

  /** Refuses typing that would take the sheet past what its file may hold. */
  private hasRoomFor(text: string, before: string): boolean {
    const growth = text.length - before.length;
    const hasRoom = growth <= 0 || sizeOf(this.sheet) + growth <= LONGEST_TEXT;
    if (!hasRoom) this.host.notify(refuse("OverOneMegabyte"));
    return hasRoom;
  }

  private typed(field: string, isOneKey: boolean): void {
    if (isOneKey && this.typing === `${field} ${this.moves}`) this.chose();
    else this.moved("");
    this.typing = `${field} ${this.moves}`;
  }

  private write(answer: string): void {
    this.sheet = { ...this.sheet, answers: { ...this.sheet.answers, [this.info.name]: answer } };
    this.isChecked = this.isCopy = false;
  }

  /** Where the answer is a number, the board is only for trying things, and holds `tried`. */
  private open(name: string, tried = ""): void {
    this.info = infoOf(name, this.own.variant);
    const { form, start } = this.info;
    const size = `${start.split("/").length}x${start.split("/")[0]?.length}`;
    const typed =
      form === "board" &&
      this.answer.trim() &&
      answerOf(() => new engine.game.Game({ size, start: this.answer })).value;
    const game = typed || new engine.game.Game({ start });
    // An answer that cannot be read leaves the board bare, and Check says why.
    answerOf(() => game.play(form === "clicks" ? this.answer : form === "number" ? tried : ""));
    this.session?.game.free();
    [this.session, this.isChecked] = [new Session(game, this.host), false];
  }
}
