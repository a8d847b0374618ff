import { LANGUAGE_CODES, type Language, type Translated } from "../../parts/language/language.js";
import { inField } from "../../parts/language/problems.js";
import { excerpt } from "../../parts/scene/attributes.js";
import type { SceneKind } from "../../parts/scene/kind.js";
import { type Description, isRecord } from "../../parts/storage/description.js";
import { readOwnFile } from "../../parts/storage/file-kind.js";
import { readJson } from "../../parts/storage/json.js";
import { LONGEST_TEXT, LONGEST_WRITTEN } from "../../parts/storage/limit.js";
import { withFixedReading } from "../../parts/storage/link.js";
import { engine, using } from "../../wasm/engine.js";
import { problemOf } from "../../wasm/problem.js";
import lecture from "./lecture.json" with { type: "json" };
import { refuse } from "./strings.js";

/** That of a lesson which holds all its steps, as files and drafts do. */
export const LESSON_VERSION = 3;
/** That of one which may name built-in steps, as links do. `writtenOut` reads it. */
export const NAMING_VERSION = 4;

/** Plain text, or the same in each language. It is never read as markup. */
export type Text = string | Partial<Translated>;

export interface Step {
  /** Its address. Without one, its number is. */
  id?: string;
  /** Starts a chapter, which runs until the next. */
  chapter?: Text;
  title?: Text;
  caption?: Text;
  /** For the presenter alone. */
  notes?: Text;
  /** Whether it comes after the end. */
  optional?: boolean;
  /** What to show if the scene's code cannot be fetched. */
  fallback?: Description;
  /** Whether the short path includes it. */
  short?: boolean;
  scene: Description;
}

export interface Lesson {
  version: number;
  title?: Text;
  steps: Step[];
}

type Kinds = readonly SceneKind[];

type WriteOut = (data: unknown, kinds: Kinds) => unknown;

export function inLanguage(text: Text | undefined, language: Language): string {
  if (typeof text === "string") return text;
  return [language, ...LANGUAGE_CODES].map((code) => text?.[code]).find((words) => words !== undefined) ?? "";
}

/** A step's scene with the mode that shows it. The lab's scenes are shown as demonstrations. */
export function asShown({ mode = "demo", ...scene }: Description): Description {
  return { ...scene, mode: mode === "lab" ? "demo" : mode };
}

/** Each step with the chapter that it is in. */
export function withChapters(steps: readonly Step[]): Step[] {
  let chapter: Text | undefined;
  return steps.map((step) => {
    chapter = step.chapter ?? chapter;
    return { ...step, chapter };
  });
}

export function builtInLecture(kinds: Kinds): Lesson {
  return checkLesson(lecture, kinds);
}

export function parseLesson(source: string, kinds: Kinds, writtenOut?: WriteOut): Lesson {
  const { data } = inField("lesson", () => readOwnFile(source, "lesson"));
  return upgraded(checkLesson(writtenOut?.(data, kinds) ?? data, kinds));
}

/** The same lesson in version 3. Version 1 has no formulas, and up to version 2 ambiguous text has a fixed reading. */
export function upgraded(lesson: Lesson): Lesson {
  if (lesson.version === LESSON_VERSION) return lesson;
  const plain = (text?: Text): Text | undefined =>
    text && lesson.version === 1 ? JSON.parse(JSON.stringify(text).replaceAll("$", "\\\\$")) : text;
  const steps = lesson.steps.map((step) => ({
    ...step,
    chapter: plain(step.chapter),
    title: plain(step.title),
    caption: plain(step.caption),
    notes: plain(step.notes),
    scene: withFixedReading(step.scene),
    fallback: step.fallback && withFixedReading(step.fallback),
  }));
  return { ...lesson, version: LESSON_VERSION, title: plain(lesson.title), steps };
}

/** The characters that count towards the limit. No text that gives the lesson has fewer, in any layout or version. */
export function sizeOf({ steps, ...lesson }: Lesson): number {
  const words = steps.map(({ scene: _scene, fallback: _fallback, ...step }) => step);
  const scenes = steps.flatMap(({ scene, fallback = {} }) => [scene, fallback].flatMap(Object.entries));
  const attributes = scenes.filter(([name]) => name !== "stored");
  return (
    JSON.stringify({ ...lesson, steps: words }).replace(/\\\\\$/g, "$").length +
    attributes.flat().join("").length
  );
}

/** A lesson's file. It is indented unless that would take it past 1 MB. */
export function writeLesson(lesson: Lesson): string {
  const indented = JSON.stringify(lesson, null, 2);
  return new Blob([indented]).size > LONGEST_TEXT ? JSON.stringify(lesson) : indented;
}

/** Whether a mode's board is the one that its `size`, `start` and `clicks` give. */
export function hasOwnBoard(kinds: Kinds, mode?: string): boolean {
  const { attributes } = kinds.find((kind) => kind.mode === mode) ?? {};
  return ["start", "clicks"].every((name) => attributes?.includes(name));
}

/** Throws for a slip that does not stop a lesson from opening: a key given twice, or a board that cannot be read. */
export function checkForSlips(source: string, kinds: Kinds, writtenOut: WriteOut): void {
  const lesson = readJson(source, {
    longest: LONGEST_WRITTEN,
    onRepeatedKey(key) {
      throw refuse("KeyTwice", key);
    },
  });
  for (const [index, { scene }] of checkLesson(writtenOut(lesson, kinds), kinds).steps.entries()) {
    const { mode = "demo", size, start, clicks = "", counts } = scene;
    if (hasOwnBoard(kinds, mode) && counts === undefined)
      inStep(index, () => using(new engine.game.Game({ size, start }), (game) => game.play(clicks)));
  }
}

/** Checks a lesson's shape. The engine checks each scene's values when its step is shown. */
export function checkLesson(data: unknown, kinds: Kinds): Lesson {
  if (isRecord(data) && typeof data.version === "number" && data.version > LESSON_VERSION)
    throw refuse("NewerLesson");
  const { version, title, steps } = inField("lesson", () => fields(data, ["version", "title", "steps"]));
  if (!["1", "2", "3"].includes(String(version))) throw expected("version", "1 / 2 / 3 / 4");
  if (!Array.isArray(steps)) throw expected("steps", "[…]");
  const attributes = ["mode", "autoplay", ...kinds.flatMap((kind) => (kind.inLesson ? kind.attributes : []))];
  const checked = steps.map((step, index) => inStep(index, () => checkStep(step, attributes)));
  const ids = checked.flatMap(({ id }) => id ?? []);
  if (new Set(ids).size < ids.length) throw refuse("SameId");
  return { version: Number(version), title: checkText(title, "title"), steps: checked };
}

function checkStep(data: unknown, known: readonly string[]): Step {
  const names = ["id", "chapter", "title", "caption", "notes", "short", "optional", "scene", "fallback"];
  const { id, chapter, title, caption, notes, short, optional, scene = {}, fallback } = fields(data, names);
  if (id !== undefined && (typeof id !== "string" || !/^[a-z][\w-]*$/i.test(id)))
    throw expected("id", "a-z 0-9 -");
  const checkScene = (given: unknown, field: string): Description => {
    const attributes = Object.entries(inField(field, () => fields(given, known)));
    return Object.fromEntries(
      attributes.map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]),
    );
  };
  return {
    id,
    chapter: checkText(chapter, "chapter"),
    title: checkText(title, "title"),
    caption: checkText(caption, "caption"),
    notes: checkText(notes, "notes"),
    short: checkFlag(short, "short"),
    optional: checkFlag(optional, "optional"),
    scene: checkScene(scene, "scene"),
    fallback: fallback === undefined ? undefined : checkScene(fallback, "fallback"),
  };
}

function checkFlag(data: unknown, field: string): boolean | undefined {
  if (data === undefined || typeof data === "boolean") return data;
  throw expected(field, "true / false");
}

function checkText(data: unknown, field: string): Text | undefined {
  if (data === undefined || typeof data === "string") return data;
  const texts = isRecord(data) ? Object.values(inField(field, () => fields(data, LANGUAGE_CODES))) : [data];
  if (texts.every((text) => typeof text === "string")) return data as Text;
  throw expected(field, `"…" / {${LANGUAGE_CODES.map((code) => `"${code}": "…"`).join(", ")}}`);
}

/** A misspelt field would otherwise be dropped without a word. */
function fields(data: unknown, known: readonly string[]): Record<string, unknown> {
  if (!isRecord(data)) throw refuse("Expected", "{…}");
  const stray = Object.keys(data).find((name) => !known.includes(name));
  if (stray !== undefined) throw refuse("NoSuchField", excerpt(stray));
  return data;
}

function expected(field: string, form: string): Error {
  return Object.assign(refuse("Expected", form), { field });
}

function inStep<T>(index: number, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw refuse("InStep", index + 1, problemOf(error));
  }
}
