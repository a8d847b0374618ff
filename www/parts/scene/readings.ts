// Text that can be read in several ways, and the attributes that settle it.

import { problemOf, type Reading } from "../../wasm/problem.js";
import type { Description } from "../storage/description.js";
import { readFlag, refuseAttribute } from "./attributes.js";
import { refuse } from "./strings.js";

/** A flag whose absence says neither yes nor no. */
export function readAnswer(name: string, description: Description): boolean | undefined {
  return name in description ? readFlag(name, description[name]) : undefined;
}

/** The attributes that pick a reading. */
export function attributesOf({ options }: Reading): Description {
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== null);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

/** Makes the refusal of an ambiguous attribute name those that would settle it. */
export function namingAttributes<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { readings, field = "counts" } = problemOf(error);
    if (!readings) throw error;
    const spelled = (reading: Reading): string =>
      Object.entries(attributesOf(reading))
        .map(([name, value]) => `${name}="${value}"`)
        .join(" ");
    return refuseAttribute(field, refuse("Unsettled", readings.map(spelled)));
  }
}
