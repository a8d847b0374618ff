import { LESSON_VERSION, type Lesson, type Text } from "./format.js";

export function isEqual(one: Text | undefined, other: Text | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The same lesson in the version that has formulas. Its dollar signs stay dollar signs. */
export function withFormulas(lesson: Lesson): Lesson {
  if (lesson.version === LESSON_VERSION) return lesson;
  const escaped = (text: Text): Text =>
    typeof text === "string"
      ? text.replaceAll("$", "\\$")
      : Object.fromEntries(Object.entries(text).map(([code, words]) => [code, escaped(words)]));
  const steps = lesson.steps.map((step) => ({ ...step, caption: step.caption && escaped(step.caption) }));
  return { ...lesson, version: LESSON_VERSION, steps };
}
