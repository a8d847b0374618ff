import { unpack } from "./unpack.js";

/** A wasm module that is running. */
export interface Started<Api = object> {
  api: Api;
  compiled: WebAssembly.Module;
  /** The script of a worker that runs tasks on the same module. */
  workerScript?: string;
}

interface Glue {
  default(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

/**
 * Makes the function that starts some inlined wasm, once however often it is called. Nothing is
 * fetched, so MIME types and file:// cannot get in the way.
 */
export function starter<Api extends Glue>(
  base64: string,
  api: Api,
  workerScript?: string,
): () => Promise<Started<Api>> {
  let started: Promise<Started<Api>> | undefined;
  const start = async (): Promise<Started<Api>> => {
    const compiled = await WebAssembly.compile(await unpack(base64)).catch(refused);
    await api.default({ module_or_path: compiled });
    return { api, compiled, workerScript };
  };
  return () => {
    started ??= start();
    return started;
  };
}

/** Our modules are valid, so a browser that cannot compile one lacks a feature: in practice, SIMD. */
function refused(error: unknown): never {
  if (error instanceof WebAssembly.CompileError) Object.assign(error, { code: "NoSimd", details: [] });
  throw error;
}
