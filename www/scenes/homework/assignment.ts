import { answerOf } from "../../wasm/problem.js";
import { BitReader, BitWriter } from "./bits.js";
import { type Frame, inBase32, readFrame, writeFrame } from "./frame.js";
import { refuse } from "./problems.js";

export const ASSIGNMENT_MARKER = "TSZ";
const VERSION = 1;
const SEED_BITS = 25;
export const LONGEST_TITLE = 60;
/** Of an ID, and of a name. */
export const LONGEST_NAME = 40;

/** What a teacher set. Its link holds all of it, so a link cannot change its meaning. */
export interface Assignment {
  /** Tells it from another with the same exercises. */
  seed: number;
  /** Their places among the engine's exercises, from 0 and in order. */
  exercises: number[];
  /** Students' codes go without it. */
  title: string;
}

export const newSeed = (): number => Math.floor(Math.random() * 2 ** SEED_BITS);

export function writeSetting(bits: BitWriter, { seed, exercises }: Assignment): void {
  const count = Math.max(-1, ...exercises) + 1;
  bits.fixed(seed, SEED_BITS);
  bits.number(count, 4);
  for (let place = 0; place < count; place++) bits.fixed(Number(exercises.includes(place)), 1);
}

export function readSetting(bits: BitReader): Assignment {
  const seed = bits.fixed(SEED_BITS);
  const ticks = bits.list(bits.number(4), () => bits.fixed(1));
  return { seed, exercises: ticks.flatMap((tick, place) => (tick ? [place] : [])), title: "" };
}

/** The same for a link and for every code that answers it. */
export function keyOf(assignment: Assignment): string {
  const bits = new BitWriter();
  writeSetting(bits, assignment);
  return inBase32(bits.digits);
}

/** Enough of the key for people to tell two apart. */
export const tagOf = (assignment: Assignment): string => keyOf(assignment).slice(0, SEED_BITS / 5);

export function writeAssignment(assignment: Assignment): string {
  const bits = new BitWriter();
  writeSetting(bits, assignment);
  bits.text(assignment.title);
  return writeFrame(ASSIGNMENT_MARKER, VERSION, bits.digits);
}

export function assignmentIn({ version, contents }: Frame): Assignment {
  if (version > VERSION) throw refuse("NewerHomework");
  const bits = new BitReader(contents);
  const { value } = answerOf(() => ({ ...readSetting(bits), title: bits.text() }));
  if (!value) throw refuse("DamagedAssignment");
  return value;
}

export function readAssignment(written: string): Assignment {
  const text = written.normalize("NFKC").toUpperCase();
  const frame =
    text.startsWith(ASSIGNMENT_MARKER) && readFrame(ASSIGNMENT_MARKER, text, ASSIGNMENT_MARKER.length);
  if (!frame) throw refuse("DamagedAssignment");
  return assignmentIn(frame);
}

/** The names of its exercises, given all of the engine's. */
export function namesIn({ exercises }: Assignment, all: readonly string[]): string[] {
  if (exercises.some((place) => place >= all.length)) throw refuse("NewerHomework");
  return all.filter((_, place) => exercises.includes(place));
}

/** An ID whatever its case, width and spaces. Variants hang on this, so it must never change. */
export function plainId(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/[\s\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/gu, "")
    .toLowerCase()
    .toUpperCase()
    .normalize("NFKC");
}

export const variantOf = (assignment: Assignment, id: string): string => `${keyOf(assignment)}/${id}`;
