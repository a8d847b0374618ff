import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const gzipped = (file) => gzipSync(readFileSync(new URL(`../../dist/${file}`, import.meta.url))).length;

test("the embed script is at most 200 KB gzipped", () => {
  assert.ok(gzipped("ten-steps.js") <= 200_000, `${gzipped("ten-steps.js")} bytes`);
});

test("the front page is at most 150 KB gzipped", () => {
  const bytes = gzipped("index.html") + gzipped("site.css") + gzipped("site.js");
  assert.ok(bytes <= 150_000, `${bytes} bytes`);
});
