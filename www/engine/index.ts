import init, * as bindings from "../generated/full.js";
import packed from "../generated/full.wasm.gz";
import { unpack } from "./unpack.js";

export type * from "../generated/full.js";

/** The engine's classes and functions. */
export type Engine = Omit<typeof bindings, "default" | "initSync">;

let loading: Promise<Engine> | undefined;

/** Starts the engine. Every call gives the same instance. */
export function load(): Promise<Engine> {
  loading ??= unpack(packed).then(async (bytes) => {
    await init({ module_or_path: bytes });
    const { default: _init, initSync: _initSync, ...engine } = bindings;
    return engine;
  });
  return loading;
}
