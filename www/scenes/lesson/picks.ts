// Lessons made of built-in steps: their order, their minutes, and the short text that a link holds.
import type { Language, Translated } from "../../parts/language/language.js";
import type { SceneKind } from "../../parts/scene/kind.js";
import { isRecord } from "../../parts/storage/description.js";
import { type BuiltIn, builtInSteps, isEqual, overridden, type Path, Sequence } from "./course.js";
import { builtInLecture, LESSON_VERSION, type Lesson, NAMING_VERSION, type Step } from "./format.js";
import minutes from "./minutes.json" with { type: "json" };

type Kinds = readonly SceneKind[];

/** Each path has its own pace. */
const MINUTES: Record<Path, Partial<Record<string, number>>> = minutes;

export const minutesFor = ({ path, key }: BuiltIn): number => MINUTES[path][key] ?? 0;

/** Whether two paths show the same thing, in whatever chapter. */
export const isShared = (one: BuiltIn, other: BuiltIn): boolean =>
  one.key === other.key && isEqual(one.step.scene, other.step.scene);

/** The general talk's steps come first, then the algebra lecture's, and then the end and what follows it. */
export function lessonOf(picked: readonly BuiltIn[], kinds: Kinds): Lesson {
  const { title, steps: general } = builtInLecture(kinds);
  const algebra = builtInSteps(kinds).filter(({ path }) => path === "algebra");
  const inGeneral = (key: string): number => general.findIndex(({ id }) => id === key);
  const inAlgebra = (key: string): number => algebra.findIndex((each) => each.key === key);
  const rankOf = ({ path, key }: BuiltIn): number => {
    if (inGeneral(key) >= inGeneral("end")) return general.length + algebra.length + inGeneral(key);
    // The two open alike.
    const isApart = path === "algebra" && inAlgebra(key) >= inAlgebra("four");
    return isApart ? general.length + inAlgebra(key) : inGeneral(key);
  };
  const sequence = new Sequence();
  const steps = [...picked]
    .sort((one, other) => rankOf(one) - rankOf(other))
    .map((each) => sequence.take(each));
  return { version: LESSON_VERSION, title, steps };
}

/** The built-in step that one came from. A second copy has a number after its id. */
function sourceOf({ id }: Step, all: readonly BuiltIn[]): BuiltIn | undefined {
  const original = id?.replace(/-\d+$/, "");
  return all.find(({ step }) => step.id === original);
}

interface Minutes {
  main: number;
  optional: number;
  /** The number of steps that are the teacher's own. */
  untimed: number;
}

export function minutesOf(steps: readonly Step[], all: readonly BuiltIn[]): Minutes {
  const total = { main: 0, optional: 0, untimed: 0 };
  for (const step of steps) {
    const source = sourceOf(step, all);
    if (source) total[step.optional ? "optional" : "main"] += minutesFor(source);
    else total.untimed++;
  }
  return total;
}

const TOTAL: Translated<(main: number, optional: number) => string> = {
  en: (main, optional) =>
    `${main} minute${main === 1 ? "" : "s"}${optional ? ` + ${optional} optional` : ""}`,
  zh: (main, optional) => `${main} 分钟${optional ? ` + 选讲 ${optional} 分钟` : ""}`,
};

export const totalInWords = ({ main, optional }: Minutes, language: Language): string =>
  TOTAL[language](main, optional);

/** What `overridden` needs to make `wanted` of `base`. Undefined if nothing would, as for a text that has lost a language. */
function changesFrom(base: object, wanted: object): Record<string, unknown> | undefined {
  const [old, now] = [Object(base), Object(wanted)];
  const changed = Object.keys({ ...old, ...now }).filter((name) => !isEqual(old[name], now[name]));
  const changeOf = (name: string): unknown =>
    name !== "scene" && name !== "fallback" && isRecord(old[name]) && isRecord(now[name])
      ? Object.fromEntries(Object.entries(now[name]).filter(([code, words]) => words !== old[name][code]))
      : (now[name] ?? null);
  const changes = Object.fromEntries(changed.map((name) => [name, changeOf(name)]));
  const made = overridden(base, changes);
  return changed.every((name) => isEqual(made[name], now[name])) ? changes : undefined;
}

/** A lesson for a link. It names its built-in steps, and holds only what was changed in them. */
export function writeForLink(lesson: Lesson, kinds: Kinds): string {
  const [all, sequence] = [builtInSteps(kinds), new Sequence()];
  const steps: (string | object)[] = [];
  let last: BuiltIn | undefined;
  for (const step of lesson.steps) {
    const source = sourceOf(step, all);
    const changes = source && changesFrom(sequence.peek(source), step);
    // One that only happens to have such an id keeps all its own words.
    if (!source || !changes || JSON.stringify(changes).length >= JSON.stringify(step).length) {
      steps.push(step);
      continue;
    }
    const name = source.path === "general" ? source.key : `${source.path}/${source.key}`;
    const before = steps.at(-1);
    if (Object.keys(changes).length > 0) steps.push({ like: name, ...changes });
    else if (typeof before === "string" && source.path === last?.path)
      steps[steps.length - 1] = `${before} ${source.key}`;
    else steps.push(name);
    sequence.take(source);
    last = source;
  }
  const heading = changesFrom({ title: builtInLecture(kinds).title }, { title: lesson.title });
  return JSON.stringify(last && heading ? { version: NAMING_VERSION, ...heading, steps } : lesson);
}
