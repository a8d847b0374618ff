import type * as Core from "../generated/core.js";
import type * as Full from "../generated/full.js";
import type * as Small from "../generated/game.js";
import type * as Pictures from "../generated/pictures.js";
import type * as Solver from "../generated/solver.js";
import type { Started } from "./start.js";

export type * from "../generated/full.js";

type Api<Glue> = Omit<Glue, "default" | "initSync">;

/** The parts of the engine that can be loaded one by one. An entry may serve several from one wasm module. */
export interface Engine {
  game: Api<typeof Small>;
  core: Api<typeof Core>;
  solver: Api<typeof Solver>;
  full: Api<typeof Full>;
  pictures: Api<typeof Pictures>;
}

export type Part = keyof Engine;

/** A game without its inverse and identities, which is all that the front page needs. */
export type PlainGame = Small.Game;

type Sources = { [Name in Part]: () => Promise<Started<Engine[Name]>> };

/** Each part is here once `loadPart` has resolved for it. */
export const engine = {} as Engine;

const running: { [Name in Part]?: Started } = {};

let sources: Sources;

export function useSources(chosen: Sources): void {
  sources = chosen;
}

/** After a failure, the next call tries again. */
export async function loadPart<Name extends Part>(name: Name): Promise<Started> {
  const started = await sources[name]();
  engine[name] = started.api;
  running[name] = started;
  return started;
}

export function hasPart(name: Part): boolean {
  return running[name] !== undefined;
}

/** The best module that is running and does what one of these parts does. `full` does all but pictures. */
export function runningFor(...parts: Part[]): Started | undefined {
  return (
    (parts.includes("pictures") ? undefined : running.full) ??
    parts.map((name) => running[name]).find(Boolean)
  );
}

/** Asks something of an object of the engine's, and gives its memory back. */
export function using<Handle extends { free(): void }, T>(handle: Handle, ask: (handle: Handle) => T): T {
  try {
    return ask(handle);
  } finally {
    handle.free();
  }
}
