// A step's exercise, by name. The names are fetched once a lesson has such a step.
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Language } from "../../parts/language/language.js";
import { excerpt, plainWord } from "../../parts/scene/attributes.js";
import type { OuterHost } from "../../parts/scene/kind.js";
import type { Description } from "../../parts/storage/description.js";
import { type Problem, problemOf } from "../../wasm/problem.js";
import { wording } from "../exercises/index.js";
import { refuseStep } from "./editor-strings.js";
import type { Step } from "./format.js";
import { refuse } from "./strings.js";

export const isExercise = ({ mode = "" }: Description): boolean => plainWord(mode) === "exercises";

const listedIn = ({ exercises = "" }: Description): string[] => [
  ...new Set(plainWord(exercises).match(/[^\s,;、]+/g)),
];

/** The name of the exercise that a scene opens on, or else the text in it that names none. */
function exerciseIn(scene: Description, all: readonly string[]): string {
  const { exercise = "1" } = scene;
  const listed = listedIn(scene);
  // A number counts along the step's own sheet, if it has one.
  const sheet = listed.length > 0 ? listed : all;
  const word = plainWord(exercise);
  return (
    listed.find((name) => !all.includes(name)) ??
    sheet[Number(word) - 1] ??
    (listed.includes(word) ? word : exercise)
  );
}

function isSound(scene: Description, all: readonly string[]): boolean {
  const [name, listed] = [exerciseIn(scene, all), listedIn(scene)];
  return all.includes(name) && (listed.length === 0 || listed.includes(name));
}

/** The first step whose exercise does not exist. */
export function useMissingExercise(
  host: OuterHost,
  steps: readonly Step[],
): { index: number; problem: Problem } | undefined {
  const needsNames = !wording.loaded && steps.some(({ scene }) => isExercise(scene));
  useLayoutEffect(() => {
    if (needsNames)
      wording.load().then(
        () => host.redraw(),
        (error) => host.notify(problemOf(error)),
      );
  }, [needsNames, steps.length]);
  const names = wording.loaded?.names;
  const index = steps.findIndex(({ scene }) => names && isExercise(scene) && !isSound(scene, names));
  const step = steps[index];
  if (!step || !names) return undefined;
  const cause = refuseStep("UnknownExercise", excerpt(exerciseIn(step.scene, names)));
  return { index, problem: refuse("InStep", index + 1, cause) };
}

interface FieldProps {
  scene: Description;
  label: string;
  language: Language;
  onEdit(scene: Description): void;
}

export function ExerciseField({ scene, label, language, onEdit }: FieldProps): VNode | null {
  if (!wording.loaded) return null;
  const { names, titleOf } = wording.loaded;
  const [name, isKnown] = [exerciseIn(scene, names), isSound(scene, names)];
  const choose = (exercise: string): void => {
    const { exercises: _exercises, ...rest } = scene;
    onEdit({ ...(isSound({ ...scene, exercise }, names) ? scene : rest), exercise });
  };
  return (
    <select
      aria-label={label}
      aria-invalid={!isKnown}
      value={isKnown ? name : ""}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
    >
      {!isKnown && (
        <option value="" disabled>
          {excerpt(name)} ?
        </option>
      )}
      {names.map((each) => (
        <option key={each} value={each}>
          {titleOf(each, language)}
        </option>
      ))}
    </select>
  );
}
