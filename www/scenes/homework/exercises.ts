// What homework takes from the exercises.
import { engine, using } from "../../wasm/engine.js";
import { answerOf } from "../../wasm/problem.js";
import { wording } from "../exercises/index.js";
import type { Assignment } from "./assignment.js";
import type { Given } from "./code.js";

/** Of an answer that cannot be packed. */
const LONGEST_TYPED = 200;

/** It is fetched with the scene's own code. */
export const words = () => wording.loaded as NonNullable<typeof wording.loaded>;

export const allNames = (): readonly string[] => words().names;

/** Whether this version has all of its exercises. */
export const isKnown = ({ exercises }: Assignment): boolean => Math.max(...exercises) < allNames().length;

/** An answer in the shortest form that the engine judges alike. */
export function packed(name: string, answer: string, variant: string): Given {
  if (answer.trim() === "") return "";
  // The mark keeps what was cut short from being read as another answer.
  const asTyped = answer.length > LONGEST_TYPED ? `?${answer.slice(0, LONGEST_TYPED)}` : answer;
  if (words().judge(name, answer, variant).error) return asTyped;
  const { form, start } = words().infoOf(name, variant);
  const read = (): Given => {
    if (form === "number") return String(engine.text.readNumber(answer, 0, 2 ** 32 - 1));
    if (form === "board") return using(new engine.game.Game({ start: answer }), (game) => game.setup().start);
    return using(new engine.game.Game({ start }), (game) => {
      game.play(answer);
      const counts = game.counts();
      return counts.flat().some(Boolean) ? counts : asTyped;
    });
  };
  return answerOf(read).value ?? asTyped;
}
