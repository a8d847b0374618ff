import { useSources } from "../wasm/engine.js";
import { start } from "./game-module.js";

/** The game at once, and each other part of the engine as a file of its own. */
export function useSmallSources(): void {
  useSources({
    game: start,
    core: async () => (await import("./core-module.js")).start(),
    solver: async () => (await import("./solver-module.js")).start(),
    full: async () => (await import("./full-module.js")).start(),
  });
}
