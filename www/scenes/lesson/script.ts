import { excerpt, plainWord, readChoice, readCount } from "../../parts/scene/attributes.js";
import type { Later, SceneKind } from "../../parts/scene/kind.js";
import type { Declared } from "../../parts/storage/description.js";
import { builtInLecture, parseLesson, type Step, type Text, withChapters } from "./format.js";
import type reference from "./reference.json";
import { refuse } from "./strings.js";

/** The algebra path, the notes for every path, and the steps that a lesson names. */
export type Course = Later<typeof import("./course.js")>;

/** Links may give a step of the general talk by its number, so these take the numbers after the others'. */
const NUMBERED_LAST = ["clocks", "worth", "end"];

/** A step with the chapter that it is in, and a name that is the same on every path. */
export interface Page extends Step {
  key: string;
}

/** One path through a lesson. */
export interface Script {
  title?: Text;
  path?: string;
  isBuiltIn: boolean;
  steps: Page[];
  /** The number of steps before any optional ones. */
  length: number;
}

export function scriptOf(
  { lesson = "lecture", path: given }: Declared<typeof reference>,
  kinds: readonly SceneKind[],
  course: Course,
): Script {
  const isBuiltIn = lesson === "lecture";
  const path =
    given === undefined ? undefined : readChoice("path", given, isBuiltIn ? ["short", "algebra"] : ["short"]);
  const { title, steps: written } = isBuiltIn
    ? builtInLecture(kinds)
    : parseLesson(lesson, kinds, course.loaded?.writtenOut);
  const chosen = path === "algebra" ? (course.loaded?.algebraSteps(kinds) ?? []) : written;
  const steps = withChapters(chosen)
    .map((step, index) => ({ ...step, key: step.id ?? String(index + 1) }))
    .filter(({ short }) => short || path !== "short");
  if (steps.length === 0) throw refuse("NoSteps");
  const length = steps.findLastIndex(({ optional }) => !optional) + 1 || steps.length;
  return { title, path, isBuiltIn, steps, length };
}

/** As the projector shows it: optional steps count on from the end, with a plus. */
export function numberOf({ length }: Script, index: number): string {
  return index < length ? String(index + 1) : `+${index + 1 - length}`;
}

/** By its id, which starts with a letter, or by its number. */
export function indexOfStep({ steps, isBuiltIn, path }: Script, step: string): number {
  const index = steps.findIndex(({ id }) => id === step);
  if (index >= 0) return index;
  if (!/^\d/.test(plainWord(step))) throw refuse("NoSuchStep", excerpt(step));
  const isLast = ({ key }: Page): number => Number(isBuiltIn && !path && NUMBERED_LAST.includes(key));
  const numbered = [...steps].sort((one, other) => isLast(one) - isLast(other));
  return steps.indexOf(numbered[readCount("step", step, steps.length, 1) - 1] as Page);
}
