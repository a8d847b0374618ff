// The code that a student hands in. It holds answers, and never a mark.
import { answerOf } from "../../wasm/problem.js";
import { type Assignment, plainId, readSetting, writeSetting } from "./assignment.js";
import { BitReader, BitWriter, bitsOfNumber } from "./bits.js";
import { type Frame, writeFrame } from "./frame.js";
import { refuse } from "./problems.js";

export const CODE_MARKER = "TSQ";
const VERSION = 1;
const FORMS = ["counts", "blank", "number", "board", "text"] as const;
const DIRECTIONS = "URDL";
/** The orders of number that a table of counts chooses among. */
const ORDERS = [0, 1, 3, 6];

/** An answer as text, or how often it clicks each dial, since the order of clicks changes nothing. */
export type Given = string | number[][];

export interface HandIn<Answer = string> {
  assignment: Assignment;
  id: string;
  name: string;
  /** One for each of the assignment's exercises. */
  answers: Answer[];
}

export function writeCode({ assignment, id, name, answers }: HandIn<Given>): string {
  const bits = new BitWriter();
  writeSetting(bits, assignment);
  bits.text(id);
  bits.text(name);
  for (const answer of answers) writeAnswer(bits, answer);
  return writeFrame(CODE_MARKER, VERSION, bits.digits);
}

export function handInOf({ version, contents }: Frame): HandIn {
  if (version > VERSION) throw refuse("NewerHomework");
  const bits = new BitReader(contents);
  const { value } = answerOf(() => {
    const [assignment, id, name] = [readSetting(bits), plainId(bits.text()), bits.text()];
    return { assignment, id, name, answers: assignment.exercises.map(() => readAnswer(bits)) };
  });
  if (!value?.id || value.answers.length === 0) throw refuse("DamagedCode");
  return value;
}

function writeAnswer(bits: BitWriter, answer: Given): void {
  const begin = (form: (typeof FORMS)[number]): void => bits.number(FORMS.indexOf(form));
  const writeSize = (rows: ArrayLike<unknown>[]): void => {
    for (const side of [rows.length, rows[0]?.length ?? 1]) bits.number(side - 1, 1);
  };
  if (typeof answer !== "string") {
    const counts = answer.flat();
    const costs = ORDERS.map((order) => counts.reduce((sum, count) => sum + bitsOfNumber(count, order), 0));
    const cheapest = costs.indexOf(Math.min(...costs));
    begin("counts");
    writeSize(answer);
    bits.fixed(cheapest, 2);
    for (const count of counts) bits.number(count, ORDERS[cheapest]);
  } else if (answer === "") begin("blank");
  else if (/^(0|[1-9]\d{0,14})$/.test(answer)) {
    begin("number");
    bits.number(Number(answer), 6);
  } else if (isBoard(answer)) {
    begin("board");
    writeSize(answer.split("/"));
    for (const letter of answer.replaceAll("/", "")) bits.fixed(DIRECTIONS.indexOf(letter), 2);
  } else {
    begin("text");
    bits.text(answer);
  }
}

function isBoard(answer: string): boolean {
  return answer.split("/").every((row, _, [first]) => /^[URDL]+$/.test(row) && row.length === first?.length);
}

function readAnswer(bits: BitReader): string {
  const form = FORMS[bits.number()];
  if (!form) throw refuse("DamagedCode");
  if (form === "blank") return "";
  if (form === "number") return String(bits.number(6));
  if (form === "text") return bits.text();
  const [rows, columns] = [bits.number(1) + 1, bits.number(1) + 1];
  const table = <T>(read: () => T): T[][] => bits.list(rows, () => bits.list(columns, read));
  if (form === "board")
    return table(() => DIRECTIONS[bits.fixed(2)])
      .map((row) => row.join(""))
      .join("/");
  const order = ORDERS[bits.fixed(2)];
  const clicksOf = (count: number, dial: string): string[] =>
    count === 0 ? [] : [count === 1 ? dial : `${dial}x${count}`];
  return table(() => bits.number(order))
    .flatMap((counts, row) => counts.flatMap((count, column) => clicksOf(count, `${row},${column}`)))
    .join(" ");
}
