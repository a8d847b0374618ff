import type * as Algebra from "../generated/algebra.js";
import type * as Core from "../generated/core.js";
import type * as Small from "../generated/game.js";
import type * as Graph from "../generated/graph.js";
import type * as Pictures from "../generated/pictures.js";
import type * as Piles from "../generated/piles.js";
import type * as Solver from "../generated/solver.js";
import type { Started } from "./start.js";

export type * from "../generated/full.js";

type Api<Glue> = Omit<Glue, "default" | "initSync">;

/** The parts of the engine. Each but `text` is a wasm module. */
export interface Engine {
  text: Pick<typeof Small, "explain" | "readNumber">;
  game: Api<typeof Small>;
  core: Api<typeof Core>;
  algebra: Api<typeof Algebra>;
  solver: Api<typeof Solver>;
  graph: Api<typeof Graph>;
  piles: Api<typeof Piles>;
  pictures: Api<typeof Pictures>;
}

export type Part = Exclude<keyof Engine, "text">;

/** The smaller parts that each module holds too, so that they need not be fetched. */
const HOLDS: Record<Part, (keyof Engine)[]> = {
  game: ["text"],
  core: ["text", "game"],
  algebra: ["text", "game", "core"],
  solver: ["text", "game"],
  graph: ["text"],
  piles: ["text"],
  pictures: [],
};

/** A game without its inverse and identities, which is all that the front page needs. */
export type PlainGame = Small.Game;

type Sources = { [Name in Part]: () => Promise<{ start(): Promise<Started<Engine[Name]>> }> };

/** Each part is here once `loadPart` has resolved for it. */
export const engine = {} as Engine;

const running: { [Name in keyof Engine]?: Started } = {};
const starting = new Map<Part, Promise<Started>>();

let sources: Sources;

export function useSources(chosen: Sources): void {
  sources = chosen;
}

async function start(name: Part): Promise<Started> {
  const started = await (await sources[name]()).start();
  // A larger module may have come meanwhile, and answers more questions.
  for (const part of running[name] ? [] : [name, ...HOLDS[name]]) {
    Reflect.set(engine, part, started.api);
    running[part] = started;
  }
  return started;
}

/** After a failure, the next call tries again. */
export async function loadPart(name: Part): Promise<Started> {
  const own = (): Promise<Started> => {
    const started = starting.get(name) ?? start(name).finally(() => starting.delete(name));
    starting.set(name, started);
    return started;
  };
  const larger = [...starting].find(([part]) => HOLDS[part].includes(name))?.[1];
  return running[name] ?? larger?.catch(own) ?? own();
}

/** The module of the first of these parts that is running. */
export function runningFor(...parts: Part[]): Started | undefined {
  return parts.map((name) => running[name]).find(Boolean);
}

/** Asks something of an object of the engine's, and gives its memory back. */
export function using<Handle extends { free(): void }, T>(handle: Handle, ask: (handle: Handle) => T): T {
  try {
    return ask(handle);
  } finally {
    handle.free();
  }
}
