// What the embed script has no room for: the algebra path, the notes, and lessons that name built-in steps.
import type { Translated } from "../../parts/language/language.js";
import { defineProblems } from "../../parts/language/problems.js";
import { excerpt } from "../../parts/scene/attributes.js";
import type { SceneKind } from "../../parts/scene/kind.js";
import { isRecord } from "../../parts/storage/description.js";
import algebra from "./algebra.json" with { type: "json" };
import {
  builtInLecture,
  checkLesson,
  LESSON_VERSION,
  NAMING_VERSION,
  type Step,
  withChapters,
} from "./format.js";
import notes from "./notes.json" with { type: "json" };
import { refuse } from "./strings.js";

type Kinds = readonly SceneKind[];

const refuseName = defineProblems({
  en: { NotBuiltIn: (name: string) => `there is no built-in step “${name}”` },
  zh: { NotBuiltIn: (name) => `内置讲座里没有“${name}”这一页` },
});

/** By the id of a step on any path. */
export const NOTES: Partial<Record<string, Translated>> = notes;

export const PATHS = ["general", "short", "algebra"] as const;

export type Path = (typeof PATHS)[number];

/** A step of one of the paths. */
export interface BuiltIn {
  path: Path;
  /** Its id on that path. */
  key: string;
  /** As a teacher's lesson takes it: with its notes, the chapter that it is in, and an id that tells its path. */
  step: Step & { id: string };
}

export const isEqual = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** It names the general talk's steps where it shares them. */
export function algebraSteps(kinds: Kinds): Step[] {
  const general = withChapters(builtInLecture(kinds).steps);
  const indexOf = (id: string): number => general.findIndex((step) => step.id === id);
  const shared = (id: string): object => {
    const step = general[indexOf(id)];
    // The opening steps keep their chapters, and the later ones join the algebra path's own.
    const keepsChapter = id === "end" || indexOf(id) < indexOf("four");
    return { ...step, chapter: keepsChapter ? step?.chapter : undefined };
  };
  const steps = algebra.map((step) => (typeof step === "string" ? shared(step) : step));
  return checkLesson({ version: LESSON_VERSION, steps }, kinds).steps;
}

export function builtInSteps(kinds: Kinds): BuiltIn[] {
  const general = withChapters(builtInLecture(kinds).steps);
  const paths = {
    general,
    short: general.filter(({ short }) => short),
    algebra: withChapters(algebraSteps(kinds)),
  };
  return PATHS.flatMap((path) =>
    paths[path].map(({ id: key = "", ...step }) => ({
      path,
      key,
      step: { ...step, id: path === "general" ? key : `${path}-${key}`, notes: NOTES[key] },
    })),
  );
}

/** Takes built-in steps one after another, and gives each as it stands there. */
export class Sequence {
  private last?: BuiltIn;
  private hasEnded = false;

  /** It starts its chapter unless the one before was in it too, and is optional only after the end. */
  peek({ step }: BuiltIn): Step {
    return {
      ...step,
      chapter: isEqual(step.chapter, this.last?.step.chapter) ? undefined : step.chapter,
      optional: this.hasEnded ? step.optional : undefined,
    };
  }

  take(builtIn: BuiltIn): Step {
    const step = this.peek(builtIn);
    this.last = builtIn;
    this.hasEnded ||= builtIn.key === "end";
    return step;
  }
}

/** `null` takes a field away, and a translated text changes only the languages that it gives. */
export function overridden(base: object, changes: object): Record<string, unknown> {
  const fields = new Map<string, unknown>(Object.entries(base));
  for (const [name, value] of Object.entries(changes)) {
    const old = fields.get(name);
    const isTranslated = name !== "scene" && name !== "fallback" && isRecord(old) && isRecord(value);
    fields.set(name, isTranslated ? { ...old, ...value } : (value ?? undefined));
  }
  return Object.fromEntries(fields);
}

/** A lesson that names built-in steps as one that holds them, still unchecked. Any other is left as it is. */
export function writtenOut(data: unknown, kinds: Kinds): unknown {
  if (!isRecord(data) || String(data.version) !== String(NAMING_VERSION)) return data;
  const lesson = { ...overridden({ title: builtInLecture(kinds).title }, data), version: LESSON_VERSION };
  if (!Array.isArray(data.steps)) return lesson;
  const all = builtInSteps(kinds);
  const [sequence, steps, plain] = [new Sequence(), [] as unknown[], new Set<BuiltIn>()];
  const add = (names: string, changes?: object): void => {
    const [, path = "general", keys = ""] = /^\s*(?:(\w+)\/)?(.*)/s.exec(names) ?? [];
    for (const key of changes ? [keys] : keys.trim().split(/\s+/)) {
      const builtIn = all.find((each) => each.path === path && each.key === key);
      const name = path === "general" ? key : `${path}/${key}`;
      if (!builtIn) throw refuse("InStep", steps.length + 1, refuseName("NotBuiltIn", excerpt(name)));
      // Said at once, since a short text could otherwise unfold into a great many steps.
      if (!changes && plain.has(builtIn)) throw refuse("SameId");
      if (!changes) plain.add(builtIn);
      steps.push(overridden(sequence.take(builtIn), changes ?? {}));
    }
  };
  for (const step of data.steps) {
    if (typeof step === "string") add(step);
    else if (isRecord(step) && typeof step.like === "string") {
      const { like, ...changes } = step;
      add(like, changes);
    } else steps.push(step);
  }
  return { ...lesson, steps };
}
