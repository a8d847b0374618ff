import * as bindings from "../generated/full.js";
import packed from "../generated/full.wasm.lzma";
import { starter } from "../wasm/start.js";

export type * from "../generated/full.js";

/** The engine's classes and functions. */
export type Engine = Omit<typeof bindings, "default" | "initSync">;

const start = starter(packed, bindings);
const { default: _init, initSync: _initSync, ...engine } = bindings;

/** Starts the engine. Every call gives the same instance. */
export async function load(): Promise<Engine> {
  await start();
  return engine;
}
