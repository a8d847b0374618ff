type Init = (source: { module_or_path: WebAssembly.Module }) => Promise<unknown>;

/**
 * Makes the function that starts some inlined wasm, once however often it is called. Nothing is
 * fetched, so MIME types and file:// cannot get in the way.
 */
export function starter(base64: string, init: Init): () => Promise<WebAssembly.Module> {
  let started: Promise<WebAssembly.Module> | undefined;
  const start = async (): Promise<WebAssembly.Module> => {
    const module = await WebAssembly.compile(await unpack(base64));
    await init({ module_or_path: module });
    return module;
  };
  return () => {
    started ??= start();
    return started;
  };
}

function unpack(base64: string): Promise<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
