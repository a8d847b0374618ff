import { runtime, withGame } from "../../wasm/runtime.js";
import { explain, Refusal } from "../language/language.js";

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

/** A table's first cell may be blank, so the space before it counts. */
const TABLES = ["counts", "graph"];

/** An attribute as its author meant it, or undefined if it is blank. */
export function readAttribute(name: string, written: string | null): string | undefined {
  const value = written?.trim();
  if (!written || !value) return undefined;
  // Editors curl quotation marks, and HTML then takes them for part of a value that ends at a space.
  const [, inside, closed] = /^[“”‘’″]([^“”‘’″]*)(.?)$/.exec(value) ?? [];
  if (inside === undefined) return TABLES.includes(name) ? written : value;
  if (closed) return inside || undefined;
  throw new Refusal(
    `${name}: its quotation marks are curly; type straight ones`,
    `${name}：请改用英文直引号`,
  );
}

/** A word in any case and width. */
export function plainWord(word: string): string {
  return word.normalize("NFKC").trim().toLowerCase();
}

/** One of a few words, in any case. The first is the default. */
export function readChoice<T extends string>(
  name: string,
  value: string | undefined,
  choices: readonly [T, ...T[]],
): T {
  const choice = value === undefined ? choices[0] : choices.find((word) => word === plainWord(value));
  return choice ?? refuse(name, value, `one of ${choices.join(", ")}`, `可选值（${choices.join("、")}）之一`);
}

/** Present is on, as in HTML, but frameworks write "false" and mean it. */
export function readFlag(name: string, value: string | undefined): boolean {
  return value !== undefined && readChoice(name, value || "true", ["true", "false", name]) !== "false";
}

export function readSpeed(value = "1"): number {
  const written = plainWord(value).replace(/[x×]$/, "");
  // Settings are read before the engine starts, and only a thousand has digits to group.
  const speed = written.includes("x") ? Number.NaN : Number(written.replace(/^1[, ]000$/, "1000"));
  return speed >= 0.1 && speed <= 1000
    ? speed
    : refuse("speed", value, "a number from 0.1 to 1000", " 0.1 到 1000 之间的数");
}

export function readCount(name: string, value: string, most: number, least = 0): number {
  return inAttribute(name, () => runtime.readNumber(value, least, most));
}

/** Dials written as clicks, read by the engine. */
export function readDials(name: string, value: string | undefined, size: string): number[] {
  const counts = inAttribute(name, () =>
    withGame({ size }, (game) => {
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
