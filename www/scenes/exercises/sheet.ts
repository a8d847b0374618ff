import { inField } from "../../parts/language/problems.js";
import { type Description, isDescription, isRecord } from "../../parts/storage/description.js";
import { readOwnFile } from "../../parts/storage/file-kind.js";
import { checkLength } from "../../parts/storage/limit.js";
import { refuse } from "./strings.js";
import { names } from "./wording.js";

const SHEET_VERSION = 1;

/** What a student hands in: the answers themselves, and never a mark. */
export interface Sheet {
  student: string;
  /** By the name of the exercise. */
  answers: Description;
}

export function readAnswers(data: unknown): Description {
  if (!isRecord(data)) throw refuse("NotAnswers");
  const asText = (answer: unknown): unknown => (typeof answer === "number" ? String(answer) : answer);
  const answers = Object.fromEntries(Object.entries(data).map(([name, answer]) => [name, asText(answer)]));
  if (!isDescription(answers)) throw refuse("NotAnswers");
  for (const name of Object.keys(answers))
    if (!names.includes(name)) throw refuse("NoSuchExercise", name.slice(0, 40));
  return answers;
}

export function readSheet(text: string): Sheet {
  if (/^\s*TSQ\d/.test(text)) throw refuse("HomeworkCode");
  const { version, student = "", answers } = readOwnFile(text, "answers").data;
  if (Number(version) > SHEET_VERSION) throw refuse("NewerAnswers");
  if (version !== SHEET_VERSION || typeof student !== "string") throw refuse("NotAnswers");
  const sheet = { student, answers: inField("answers", () => readAnswers(answers)) };
  checkLength(sizeOf(sheet));
  return sheet;
}

/** The characters that count towards the limit. No file, save or link of the sheet has fewer. */
export function sizeOf({ student, answers }: Sheet): number {
  return [student, ...Object.values(answers)].reduce((size, text) => size + text.length, 0);
}

export function writeSheet(sheet: Sheet): string {
  return JSON.stringify({ version: SHEET_VERSION, ...sheet }, null, 1);
}
