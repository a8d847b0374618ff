// From what a teacher has, a form's export, a chat or students' files, to entries. Nothing is dropped.
import { dsvFormat } from "d3-dsv";
import { isRecord } from "../../../parts/storage/description.js";
import { readAnyText } from "../../../parts/storage/file-text.js";
import { answerOf, problemOf } from "../../../wasm/problem.js";
import type { Assignment } from "../assignment.js";
import type { Entry } from "./entry.js";
import { assignmentsIn, codesIn, type Found } from "./search.js";

const DELIMITERS = ["\t", ",", ";"];
/** The share of a table's rows that are equally long. The rest may be titles. */
const REGULAR = 0.6;
const LONGEST_CELL = 100;
const MOST_CELLS = 30;
/** Past this, rows with no code are listed by the stretch, so that a long chat fits in storage. */
const MOST_EMPTY_ROWS = 1000;
const LONGEST_SHEET = 20_000;

export interface Reading {
  entries: Entry[];
  /** Those whose links it holds. */
  assignments: Assignment[];
}

export async function readFile(file: File): Promise<Reading> {
  try {
    return readEntries(await readAnyText(file), file.name);
  } catch (error) {
    const { code } = problemOf(error);
    const isWorkbook = /\.(xls[xmb]?|ods|numbers|et)$/i.test(file.name);
    const kind = isWorkbook ? "workbook" : code === "OverOneMegabyte" ? "large" : "unreadable";
    return { entries: [{ kind, file: file.name, cells: [] }], assignments: [] };
  }
}

export function readEntries(text: string, file?: string): Reading {
  const plain = text.normalize("NFKC");
  const entries = sheetIn(text) ?? folded(rowsIn(text, plain));
  const isBinary = text.includes("\0") && !entries.some(({ kind }) => kind === "code");
  const whole: Entry[] =
    isBinary || (file && entries.length === 0) ? [{ kind: "unreadable", cells: [] }] : entries;
  // A file with one bare code is one student's, and is known by its name.
  const isOwn = file !== undefined && whole.filter(({ text }) => text).length === 1;
  const placed = (entry: Entry): Entry =>
    isOwn && entry.text && entry.cells.length === 0 ? { ...entry, file, row: undefined } : { ...entry, file };
  return { entries: whole.map(placed), assignments: assignmentsIn(plain) };
}

/** A file saved at the exercises. */
function sheetIn(text: string): Entry[] | undefined {
  const { version, student = "", answers } = Object(answerOf(() => JSON.parse(text.trim())).value);
  if (typeof version !== "number" || !isRecord(answers)) return undefined;
  const given = Object.fromEntries(Object.entries(answers).map(([name, answer]) => [name, String(answer)]));
  const canBeMarked = version === 1 && text.length <= LONGEST_SHEET;
  return [{ kind: "sheet", cells: tidy([String(student)]), answers: canBeMarked ? given : undefined }];
}

/** A chat may look like a table, so text is one only if splitting it cuts no code in two. */
function rowsIn(text: string, plain: string): Entry[] {
  const [lines, rows] = [linesIn(plain), tableIn(text)?.flatMap(entriesOfRow)];
  const sound = (entries: Entry[]): number => entries.filter(({ kind }) => kind === "code").length;
  return rows && sound(rows) >= sound(lines) ? rows : lines;
}

function tableIn(text: string): string[][] | undefined {
  const tables = DELIMITERS.map((delimiter) => {
    const rows = dsvFormat(delimiter).parseRows(text.replace(/^\ufeff/, ""));
    const widths = rows.filter((row) => row.some(Boolean)).map((row) => row.length);
    const width = widths.sort((one, other) => one - other)[widths.length >> 1] ?? 0;
    return { rows, width, regular: widths.filter((each) => each === width).length / widths.length };
  });
  return tables
    .filter(({ width, regular }) => width > 1 && regular >= REGULAR)
    .sort((one, other) => other.regular - one.regular || other.width - one.width)[0]?.rows;
}

function entriesOfRow(row: string[], index: number): Entry[] {
  const found: Found[] = [];
  const rest = row.map((cell) => {
    const plain = cell.normalize("NFKC");
    const codes = codesIn(plain);
    found.push(...codes);
    return codes.length > 0 ? without(plain, codes) : cell;
  });
  return entriesAt(index + 1, found, tidy(rest));
}

function linesIn(text: string): Entry[] {
  const codes = codesIn(text);
  const entries: Entry[] = [];
  let next = 0;
  const lines = without(text, codes).matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g);
  for (const [index, { index: start, 0: whole, 1: line = "" }] of [...lines].entries()) {
    const first = next;
    while ((codes[next]?.start ?? text.length) < start + whole.length) next++;
    const before = entries.at(-1);
    const after = before?.kind === "empty" && before.row === index ? before.cells.join(" ") : undefined;
    for (const entry of entriesAt(index + 1, codes.slice(first, next), tidy(line.split("\t"))))
      entries.push(entry.text ? { ...entry, after } : entry);
  }
  return entries;
}

function entriesAt(row: number, found: Found[], cells: string[]): Entry[] {
  if (found.length > 0) return found.map(({ kind, text }) => ({ kind, text, row, cells }));
  return cells.length > 0 ? [{ kind: "empty", row, cells }] : [];
}

/** Blanks the codes out, and leaves every line where it was. */
function without(text: string, codes: Found[]): string {
  const pieces = codes.map(
    ({ start, end }, index) =>
      text.slice(codes[index - 1]?.end ?? 0, start) + text.slice(start, end).replace(/[^\r\n]/g, " "),
  );
  return pieces.join("") + text.slice(codes.at(-1)?.end ?? 0);
}

function tidy(cells: string[]): string[] {
  return cells
    .map((cell) => cell.replace(/\s+/g, " ").trim())
    .filter((cell) => /[^"`\s]/.test(cell))
    .slice(0, MOST_CELLS)
    .map((cell) => (cell.length > LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL)}…` : cell));
}

function folded(entries: Entry[]): Entry[] {
  if (entries.filter(({ kind }) => kind === "empty").length <= MOST_EMPTY_ROWS) return entries;
  const kept: Entry[] = [];
  for (const entry of entries) {
    const last = kept.at(-1);
    if (entry.kind === "empty" && last?.kind === "empty") last.lastRow = entry.row;
    else kept.push(entry);
  }
  return kept;
}
