// A tag can be defined only once, so each is a shell, and a driver does its work. A cached script hands its
// shells to a later release's drivers, so what is declared here may grow and must never change.
import type { Description } from "../parts/storage/description.js";
import type { TenStepsElement } from "./api.js";

export interface Driver {
  connected(): void;
  disconnected(): void;
  attributeChanged(name: string): void;
  /** Ends its work, and gives any scene that the attributes would not bring back. */
  retire?(): Description | undefined;
}

export type Api = Omit<TenStepsElement, keyof HTMLElement> & Pick<HTMLElement, "focus">;

export type Drive<Made extends Driver = Driver> = (
  element: HTMLElement,
  shadow: ShadowRoot,
  carried?: Description,
) => Made;

/** By the name of the tag. */
export interface Drivers {
  "ten-steps": Drive<Driver & Api>;
  "ten-steps-cue"?: Drive;
  "ten-steps-value"?: Drive;
}

/** What `load.js` leaves on its own script element, for an older script that fetched it. */
export interface Offer {
  release: string;
  load(): Promise<Drivers>;
}

/** The class of `<ten-steps>` has, under this key, the function that gives every tag other drivers. */
export const HAND_OVER = "ten-steps-hand-over";
