import { withGame } from "../../wasm/runtime.js";
import { explain, type Language, Refusal, type Translated } from "../language/language.js";
import { inAttribute, STEP_ATTRIBUTES } from "../scene/attributes.js";
import type { Description } from "../scene/host.js";
import { isExhibit } from "../scene/modes.js";
import { readJson } from "./json.js";

export const LESSON_VERSION = 1;

/** Plain text, or the same in each language. It is never read as markup. */
export type Text = string | Partial<Translated>;

export interface Step {
  /** Its address. Without one, its number is. */
  id?: string;
  /** Starts a chapter, which runs until the next. */
  chapter?: Text;
  title?: Text;
  caption?: Text;
  /** Whether the short path includes it. */
  short?: boolean;
  scene: Description;
}

export interface Lesson {
  version: number;
  title?: Text;
  steps: Step[];
}

export function inLanguage(text: Text | undefined, language: Language): string {
  return typeof text === "string" ? text : (text?.[language] ?? text?.en ?? text?.zh ?? "");
}

export function parseLesson(source: string): Lesson {
  return checkLesson(inAttribute("lesson", () => readJson(source)));
}

/** Throws for a slip that does not stop a lesson from opening: a key given twice, or a board that cannot be read. */
export function checkForSlips(source: string): void {
  const lesson = readJson(source, (key) => {
    throw new Refusal(
      `${key} is given twice, and only the last is used`,
      `${key} 出现了两次，只采用了最后一个`,
    );
  });
  for (const [index, { scene }] of checkLesson(lesson).steps.entries()) {
    const { mode = "", size, start, clicks = "", counts } = scene;
    if (isExhibit(mode) || counts !== undefined) continue;
    try {
      withGame({ size, start }, (game) => game.play(clicks));
    } catch (error) {
      const { en, zh } = explain(error);
      throw new Refusal(`step ${index + 1}: ${en}`, `第 ${index + 1} 页：${zh}`);
    }
  }
}

/** Checks a lesson's shape. The engine checks each scene's values when its step is shown. */
export function checkLesson(data: unknown): Lesson {
  if (isRecord(data) && typeof data.version === "number" && data.version > LESSON_VERSION) {
    throw new Refusal("the lesson comes from a newer version", "课件来自更新的版本");
  }
  const { version, title, steps } = fields(data, "lesson", ["version", "title", "steps"]);
  if (String(version) !== String(LESSON_VERSION)) throw wrong("version", String(LESSON_VERSION));
  if (!Array.isArray(steps)) throw wrong("steps", "[…]");
  const checked = steps.map((step, index) => checkStep(step, `step ${index + 1}`));
  const ids = checked.flatMap(({ id }) => id ?? []);
  if (new Set(ids).size < ids.length) throw new Refusal("two steps have the same id", "有两页的 id 相同");
  return { version: LESSON_VERSION, title: checkText(title, "title"), steps: checked };
}

function checkStep(data: unknown, place: string): Step {
  const {
    id,
    chapter,
    title,
    caption,
    short,
    scene = {},
  } = fields(data, place, ["id", "chapter", "title", "caption", "short", "scene"]);
  if (id !== undefined && (typeof id !== "string" || !/^[a-z][\w-]*$/i.test(id)))
    throw wrong(`${place}, id`, "a-z 0-9 -");
  if (short !== undefined && typeof short !== "boolean") throw wrong(`${place}, short`, "true / false");
  const attributes = Object.entries(fields(scene, `${place}, scene`, [...STEP_ATTRIBUTES, "autoplay"]));
  return {
    id,
    chapter: checkText(chapter, `${place}, chapter`),
    title: checkText(title, `${place}, title`),
    caption: checkText(caption, `${place}, caption`),
    short,
    scene: Object.fromEntries(
      attributes.map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]),
    ),
  };
}

function checkText(data: unknown, place: string): Text | undefined {
  if (data === undefined || typeof data === "string") return data;
  const isText =
    isRecord(data) &&
    Object.values(fields(data, place, ["en", "zh"])).every((text) => typeof text === "string");
  if (isText) return data;
  throw wrong(place, '"…" / {"en": "…", "zh": "…"}');
}

function isRecord(data: unknown): data is Record<string, unknown> {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}

/** A misspelt field would otherwise be dropped without a word. */
function fields(data: unknown, place: string, known: readonly string[]): Record<string, unknown> {
  if (!isRecord(data)) throw wrong(place, "{…}");
  const stray = Object.keys(data)
    .find((name) => !known.includes(name))
    ?.slice(0, 40);
  if (stray === undefined) return data;
  throw new Refusal(`${place}: there is no field “${stray}”`, `${place}：没有“${stray}”这个字段`);
}

function wrong(place: string, expected: string): Refusal {
  return new Refusal(`${place}: expected ${expected}`, `${place}：此处应为 ${expected}`);
}
