import { explain, type Translated } from "../parts/language/language.js";
import type { Group } from "./runtime.js";

export type Method = Exclude<keyof Group, "free" | symbol>;

export interface Question {
  method: Method;
  inputs: unknown[];
}

/** Empty while it is being worked out. */
export interface Answer<T> {
  value?: T;
  error?: Translated;
}

export function answer(group: Group, { method, inputs }: Question): Answer<unknown> {
  try {
    return { value: Reflect.apply(group[method], group, inputs) };
  } catch (error) {
    return { error: explain(error) };
  }
}
