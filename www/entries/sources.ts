import * as api from "../generated/game.js";
import packed from "../generated/game.wasm.lzma";
import { useSources } from "../wasm/engine.js";
import { starter } from "../wasm/start.js";

/** The game at once, and each other part of the engine as a file of its own. */
export function useSmallSources(): void {
  useSources({
    game: starter(packed, api),
    core: async () => (await import("./core-module.js")).start(),
    solver: async () => (await import("./solver-module.js")).start(),
    pictures: async () => (await import("./pictures-module.js")).start(),
    full: async () => (await import("./full-module.js")).start(),
  });
}
