// A pile of entries as a table of students, with all that does not fit in it.
import type { Judgement } from "../../../wasm/engine.js";
import { type Answer, answerOf, type Problem } from "../../../wasm/problem.js";
import { type Assignment, keyOf, variantOf } from "../assignment.js";
import { CODE_MARKER, type HandIn, handInOf } from "../code.js";
import { isKnown, words } from "../exercises.js";
import { readFrame } from "../frame.js";
import { refuse } from "../problems.js";
import type { Pile } from "./book.js";
import { garbledFiles, isFormRow, underOtherIds } from "./doubts.js";
import type { Entry } from "./entry.js";

const SLICE_MILLISECONDS = 30;
/** The page has to draw what a slice has judged. */
const MOST_IN_SLICE = 60;

export type Verdict = "right" | "wrong" | "blank";

export interface Hand extends HandIn {
  entry: Entry;
  /** Empty until it has been judged. */
  verdicts: Verdict[];
}

export interface Student {
  id: string;
  /** In the order that they came. */
  hands: Hand[];
  counted: Hand;
}

export function handInAt({ text = "" }: Entry): Answer<HandIn> {
  return answerOf(() => {
    const frame = readFrame(CODE_MARKER, text, CODE_MARKER.length);
    if (!frame) throw refuse("DamagedCode");
    return handInOf(frame);
  });
}

export const rightIn = (verdicts: Verdict[]): number => verdicts.filter((it) => it === "right").length;

const verdictOf = ({ value }: Answer<Judgement>): Verdict =>
  value?.finding === "right" || value?.finding === "blank" ? value.finding : "wrong";

export class Marks {
  readonly students: Student[];
  /** Codes of other assignments, by their keys. */
  readonly others = new Map<string, { assignment: Assignment; hands: Hand[] }>();
  /** Damaged codes and files that hold none, with the cause where it is more than their kind. */
  readonly unread: { entry: Entry; problem?: Problem }[] = [];
  readonly sheets: { entry: Entry; verdicts: Verdict[] }[] = [];
  /** A form's rows with no code, and then headings and other lines. */
  readonly missing: Entry[] = [];
  readonly empty: Entry[] = [];
  /** Codes that came once, in a row with another ID. */
  readonly strangers: Hand[];
  readonly garbled: string[];
  /** How many of the students, and then of the sheets, have been judged. */
  private done = 0;

  /** `judged` holds the verdicts of each code that has been seen since the page opened. */
  constructor(
    { assignment, entries, chosen }: Pile,
    private readonly names: string[],
    private readonly judged: Map<string | undefined, Verdict[]>,
  ) {
    const key = assignment && keyOf(assignment);
    const byId = new Map<string, Hand[]>();
    for (const entry of entries) {
      const { value, error } = entry.kind === "code" ? handInAt(entry) : ({} as Answer<HandIn>);
      if (entry.kind === "empty") this[isFormRow(entry) ? "missing" : "empty"].push(entry);
      else if (entry.kind === "sheet") this.sheets.push({ entry, verdicts: [] });
      else if (!value) this.unread.push({ entry, problem: error });
      else if (!isKnown(value.assignment)) this.unread.push({ entry, problem: refuse("NewerHomework") });
      else {
        const [hand, its] = [{ ...value, entry, verdicts: [] }, keyOf(value.assignment)];
        if (its === key) byId.set(hand.id, [...(byId.get(hand.id) ?? []), hand]);
        else this.others.set(its, { ...value, hands: [...(this.others.get(its)?.hands ?? []), hand] });
      }
    }
    const { compare } = new Intl.Collator("en", { numeric: true });
    this.students = [...byId]
      .map(([id, hands]) => {
        const code = hands.some(({ entry }) => entry.text === chosen[id])
          ? chosen[id]
          : hands.at(-1)?.entry.text;
        return { id, hands, counted: hands.find(({ entry }) => entry.text === code) as Hand };
      })
      .sort((one, other) => compare(one.id, other.id));
    const isRepeated = ({ id, entry }: Hand): boolean =>
      Boolean(byId.get(id)?.some((other) => other.entry !== entry && other.entry.text === entry.text));
    this.strangers = underOtherIds([...byId.values()].flat()).filter((hand) => !isRepeated(hand));
    this.garbled = garbledFiles(entries);
    // After a removal or a choice the table stays whole, and so stays where it was scrolled to.
    if (this.students.every(({ hands }) => hands.every(({ entry }) => judged.has(entry.text)))) this.finish();
  }

  get isDone(): boolean {
    return this.done === this.students.length + this.sheets.length;
  }

  /** How many things a teacher should look at. */
  get doubts(): number {
    const twice = this.students.filter(({ hands }) => hands.length > 1);
    const { strangers, missing, unread, sheets, garbled, others } = this;
    return [twice, strangers, missing, unread, sheets, garbled].flat().length + others.size;
  }

  /** Those that have been judged so far. */
  get ready(): Student[] {
    return this.students.slice(0, this.done);
  }

  /** How many students have each exercise right. */
  get rights(): number[] {
    const { ready } = this;
    return this.names.map(
      (_, place) => ready.filter(({ counted }) => counted.verdicts[place] === "right").length,
    );
  }

  /** Judges for a moment, and says whether there is more to do. */
  work(): boolean {
    const [until, last] = [performance.now() + SLICE_MILLISECONDS, this.done + MOST_IN_SLICE];
    for (; !this.isDone && this.done < last && performance.now() < until; this.done++) {
      for (const hand of this.students[this.done]?.hands ?? []) hand.verdicts = this.verdictsOf(hand);
      const sheet = this.sheets[this.done - this.students.length];
      const answers = sheet?.entry.answers;
      if (answers)
        sheet.verdicts = Object.entries(answers).map(([name, answer]) =>
          verdictOf(words().judge(name, answer)),
        );
    }
    return !this.isDone;
  }

  finish(): void {
    while (this.work());
  }

  private verdictsOf({ assignment, id, answers, entry }: Hand): Verdict[] {
    const variant = variantOf(assignment, id);
    const verdicts =
      this.judged.get(entry.text) ??
      this.names.map((name, place) =>
        answers[place] ? verdictOf(words().judge(name, answers[place], variant)) : "blank",
      );
    this.judged.set(entry.text, verdicts);
    return verdicts;
  }
}
