// What other scenes may know of the exercises. `infoOf` and `judge` need the engine's `algebra`.
import type { Language } from "../../parts/language/language.js";
import { explain } from "../../parts/language/problems.js";
import { type ExerciseInfo, engine, type Judgement, using } from "../../wasm/engine.js";
import { type Answer, answerOf } from "../../wasm/problem.js";
import { findingText } from "./findings.js";
import { questionText } from "./questions.js";

/** In the order of their numbers, as the engine lists them. */
export const names: readonly string[] = Object.keys(questionText.en);

/** Empty if there is no such exercise. */
export function titleOf(name: string, language: Language): string {
  return (names.includes(name) && questionText[language][name]?.[0]) || "";
}

export function infoOf(name: string, variant = ""): ExerciseInfo {
  return using(new engine.algebra.Exercise(name, variant), (exercise) => exercise.info());
}

export function questionOf({ name, isVariant, figures }: ExerciseInfo, language: Language): string {
  const [, plain = "", variant = plain] = questionText[language][name] ?? [];
  const wording = isVariant ? variant : plain;
  return typeof wording === "string" ? wording : wording(...figures);
}

const judged = new Map<string, { answer: string; variant: string; found: Answer<Judgement> }>();

/** A view asks in every frame, so each exercise's last judgement is kept. */
export function judge(name: string, answer = "", variant = ""): Answer<Judgement> {
  const last = judged.get(name);
  if (last?.answer === answer && last.variant === variant) return last.found;
  const found = answerOf(() =>
    using(new engine.algebra.Exercise(name, variant), (exercise) => exercise.check(answer)),
  );
  judged.set(name, { answer, variant, found });
  return found;
}

export function wordsFor({ value, error }: Answer<Judgement>, language: Language): string {
  if (!value) return error ? explain({ ...error, field: undefined }, language) : "";
  const [first = "", second = ""] = value.figures;
  return findingText[language][value.finding](first, second);
}
