import { bundled } from "./bundled.js";

const SOURCES = [
  "assignment",
  "code",
  "frame",
  "teacher/csv",
  "teacher/entry",
  "teacher/reading",
  "teacher/search",
];

/** Homework's formats and readers, which need neither a page nor the engine. */
export const homework = await bundled(
  SOURCES.map((name) => `export * from "./www/scenes/homework/${name}.ts";`).join("\n"),
);

/** What a sound code holds. */
export const decoded = (code) => homework.handInOf(homework.readFrame("TSQ", code, 3));

/** A code for an exercise's every place, with clicks on the first two dials that are mostly wrong. */
export function guessed(assignment, number) {
  const answers = assignment.exercises.map((place) => [[(number + place) % 9, 1 + (number % 5)]]);
  return homework.writeCode({ assignment, id: String(20260000 + number), name: `学生${number}`, answers });
}
