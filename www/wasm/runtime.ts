import type { Game, GameOptions, Group, GroupOptions } from "../generated/core.js";
import type { JobRunner } from "./worker.js";

export type * from "../generated/core.js";

/** What answers questions about a group and runs long jobs, here or in a worker. */
export interface GroupEngine {
  Group: new (options: GroupOptions) => Group;
  jobs: Record<string, JobRunner>;
  module: WebAssembly.Module;
  workerScript: string;
}

/**
 * Where a bundle gets its wasm. The embed script holds all that the element needs, while the site
 * starts with games alone and fetches the rest when a visitor leaves the front page.
 */
export interface Runtime {
  Game: new (options?: GameOptions) => Game;
  readNumber(typed: string, least: number, most: number): number;
  loadGames(): Promise<unknown>;
  loadGroups(): Promise<GroupEngine>;
  /** The engine with the fastest search that can be had. */
  loadSolver(): Promise<GroupEngine>;
  /** The built-in lesson, once the groups have loaded. */
  lecture(): unknown;
}

export let runtime: Runtime;

export function useRuntime(chosen: Runtime): void {
  runtime = chosen;
}

/** Asks something of a game that is not kept. */
export function withGame<T>(options: GameOptions, ask: (game: Game) => T): T {
  const game = new runtime.Game(options);
  try {
    return ask(game);
  } finally {
    game.free();
  }
}
