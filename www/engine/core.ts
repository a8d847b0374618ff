import init from "../generated/core.js";
import packed from "../generated/core.wasm.gz";
import { unpack } from "./unpack.js";

export * from "../generated/core.js";

let loading: Promise<unknown> | undefined;

/** Starts the one wasm instance that every element on a page shares. */
export function loadCore(): Promise<unknown> {
  loading ??= unpack(packed).then((bytes) => init({ module_or_path: bytes }));
  return loading;
}
