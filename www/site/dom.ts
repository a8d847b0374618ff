import type { TenStepsElement } from "../element/api.js";

/** An element that index.html is known to hold. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export const board = byId<TenStepsElement>("board");
