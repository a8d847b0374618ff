import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { transformSync } from "esbuild";

const file = (path) => readFileSync(new URL(`../../www/${path}`, import.meta.url));
const { code } = transformSync(file("wasm/unpack.ts"), { loader: "ts" });
const { unpack } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

for (const name of ["game", "solver", "full"]) {
  test(`the ${name} module unpacks to the very bytes that were built`, async () => {
    const bytes = await unpack(file(`generated/${name}.wasm.lzma`).toString("base64"));
    assert.ok(file(`generated/${name}.wasm`).equals(bytes));
  });
}
