import type { Shape } from "../board/geometry.js";
import { withGame } from "../engine/runtime.js";
import { explain, Refusal } from "../text/language.js";

/** The attributes that say what is on the board. A lesson's steps use them too. */
export const STEP_ATTRIBUTES = [
  "mode",
  "size",
  "start",
  "steps",
  "target",
  "clicks",
  "show",
  "from",
  "identity",
  "counts",
  "versus",
  "cells",
  "level",
  "date",
  "grains",
  "palette",
  "graph",
  "chips",
  "numbers",
  "subtract",
  "opponent",
  "moves",
  "range",
] as const;

/** A change to one of these starts the scene again. */
export const SCENE_ATTRIBUTES = [...STEP_ATTRIBUTES, "lesson", "path", "step"] as const;

export const SPEEDS = [1, 2, 4, 0.5];

/** What the `controls` attribute can list. */
export const CONTROLS = [
  "score",
  "note",
  "clicks",
  "undo",
  "redo",
  "restart",
  "hint",
  "panel",
  "tools",
  "playback",
  "speed",
  "sound",
  "share",
] as const;

export type Control = (typeof CONTROLS)[number];

function refuse(name: string, value: string | undefined, english: string, chinese: string): never {
  const shown = value?.slice(0, 40);
  throw new Refusal(`${name}: “${shown}” is not ${english}`, `${name}：“${shown}”不是${chinese}`);
}

/** One of a few words, in any case. The first is the default. */
export function readChoice<T extends string>(
  name: string,
  value: string | undefined,
  choices: readonly [T, ...T[]],
): T {
  const choice =
    value === undefined ? choices[0] : choices.find((word) => word === value.trim().toLowerCase());
  return choice ?? refuse(name, value, `one of ${choices.join(", ")}`, `可选值（${choices.join("、")}）之一`);
}

/** Present is on, as in HTML, but frameworks write "false" and mean it. */
export function readFlag(name: string, value: string | undefined): boolean {
  return value !== undefined && readChoice(name, value || "true", ["true", "false", name]) !== "false";
}

export function readSpeed(value: string | undefined): number {
  const speed = value === undefined ? 1 : Number(value.normalize("NFKC").replace(/[x×]\s*$/i, ""));
  return speed >= 0.1 && speed <= 1000
    ? speed
    : refuse("speed", value, "a number from 0.1 to 1000", " 0.1 到 1000 之间的数");
}

export function readCount(name: string, value: string, most: number, least = 0): number {
  const count = Number(value.normalize("NFKC"));
  const fits = Number.isInteger(count) && count >= least && count <= most;
  return fits
    ? count
    : refuse(name, value, `a whole number from ${least} to ${most}`, ` ${least} 到 ${most} 之间的整数`);
}

/** Dials written as clicks, read by the engine. */
export function readDials(name: string, value: string | undefined, { rows, columns }: Shape): number[] {
  const counts = inAttribute(name, () =>
    withGame({ size: `${rows}x${columns}` }, (game) => {
      game.play(value ?? "");
      return game.counts().flat();
    }),
  );
  return counts.flatMap((count, dial) => (count > 0 ? dial : []));
}

/** Makes the engine's complaint name the attribute that held the text. */
export function inAttribute<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { en, zh } = explain(error);
    throw new Refusal(
      en.replace(/^((clicks|side): )?/, `${name}: `),
      zh.replace(/^((clicks|side)：)?/, `${name}：`),
    );
  }
}

/** The controls listed, or undefined for a mode's usual ones. */
export function readControls(value: string | undefined): Control[] | undefined {
  const words = value
    ?.normalize("NFKC")
    .split(/[\s,;、]+/)
    .filter(Boolean);
  return words?.flatMap((word) => {
    const control = readChoice("controls", word, ["all", "none", ...CONTROLS, "identity", "inverse"]);
    if (control === "identity" || control === "inverse") return "panel";
    return control === "all" ? CONTROLS : control === "none" ? [] : control;
  });
}

/** Enough to reserve a board's room before the engine can read its size. */
export function guessShape(size?: string, start?: string): Shape {
  const lines = start?.trim().split(/[/\n]/);
  const [rows = 1, columns = rows] =
    size?.match(/\d+/g)?.map(Number) ?? (lines ? [lines.length, lines[0]?.length] : []);
  return { rows, columns };
}
