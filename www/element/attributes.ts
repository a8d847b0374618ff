import { Refusal } from "../text/language.js";

/** The attributes that say what is on the board. A change to one starts the scene again. */
export const SCENE_ATTRIBUTES = ["mode", "size", "start", "steps", "target", "clicks"] as const;

export const SPEEDS = [1, 2, 4, 0.5];

/** One of a few words, in any case. */
export function readChoice<T extends string>(
  name: string,
  value: string | undefined,
  choices: readonly [T, ...T[]],
): T {
  const choice =
    value === undefined ? choices[0] : choices.find((word) => word === value.trim().toLowerCase());
  if (choice !== undefined) return choice;
  const [shown, list] = [value?.slice(0, 40), choices.join(", ")];
  throw new Refusal(
    `${name}: “${shown}” is not one of ${list}`,
    `${name}：“${shown}”不在可选值 ${list} 之中`,
  );
}

export function readSpeed(value: string | undefined): number {
  const speed = value === undefined ? 1 : Number(value.normalize("NFKC").replace(/[x×]\s*$/i, ""));
  if (speed >= 0.1 && speed <= 1000) return speed;
  const shown = value?.slice(0, 40);
  throw new Refusal(
    `speed: “${shown}” is not a number from 0.1 to 1000`,
    `speed：“${shown}”不是 0.1 到 1000 之间的数`,
  );
}
