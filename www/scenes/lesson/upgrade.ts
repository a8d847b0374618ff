import { withFixedReading } from "../../parts/storage/stored-text.js";
import { LESSON_VERSION, type Lesson, type Step, type Text } from "./format.js";

export function isEqual(one: Text | undefined, other: Text | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The same lesson in the version that has formulas. Its dollar signs stay dollar signs. */
export function withFormulas(lesson: Lesson): Lesson {
  if (lesson.version >= 2) return lesson;
  const escaped = (text: Text): Text =>
    typeof text === "string"
      ? text.replaceAll("$", "\\$")
      : Object.fromEntries(Object.entries(text).map(([code, words]) => [code, escaped(words)]));
  const steps = lesson.steps.map((step) => ({ ...step, caption: step.caption && escaped(step.caption) }));
  return { ...lesson, version: 2, steps };
}

/** A lesson's steps as version 3 writes them, so that their graphs and tables keep the reading that they had. */
export function stepsWithReadings({ version, steps }: Lesson): Step[] {
  if (version >= 3) return steps;
  return steps.map((step) => ({
    ...step,
    scene: withFixedReading(step.scene),
    fallback: step.fallback && withFixedReading(step.fallback),
  }));
}

/** The same lesson in the version that refuses ambiguous text. */
export function withReadings(lesson: Lesson): Lesson {
  return { ...withFormulas({ ...lesson, steps: stepsWithReadings(lesson) }), version: LESSON_VERSION };
}
