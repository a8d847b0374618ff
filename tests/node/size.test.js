import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

test("the embed script is at most 220 KB gzipped", () => {
  const { length } = gzipSync(readFileSync(new URL("../../dist/ten-steps.js", import.meta.url)));
  assert.ok(length <= 220_000, `${length} bytes`);
});
