// Unpacking and compiling a wasm module is half of a page's load, so every page is given the same compiled one.
// In a script, the nth module becomes n zeros, packed. The test `unpack` holds the real ones to these files.
import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../../www/generated/", import.meta.url);
const FILES = readdirSync(FOLDER).filter((name) => name.endsWith(".lzma"));
const read = (name, encoding) => readFileSync(new URL(name, FOLDER), encoding);
const PACKED = FILES.map((name) => read(name, "base64"));
const compiled = [];

function packedZeros(count) {
  const stream = Buffer.alloc(64);
  stream.writeUInt32LE(count, 5);
  return stream.toString("base64");
}

export const withStandIns = (code) =>
  PACKED.reduce((text, module, place) => text.replace(module, packedZeros(place)), code);

export function compileStandIn({ length }) {
  compiled[length] ??= WebAssembly.compile(read(FILES[length].replace(/\.lzma$/, "")));
  return compiled[length];
}
