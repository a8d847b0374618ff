import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "ten-steps/engine";

const { Level } = await load();
const { names } = JSON.parse(readFileSync(new URL("../compatibility/made-1.json", import.meta.url)));

test("the names of made puzzles of version 1 open what they did", () => {
  for (const [name, frozen] of Object.entries(names)) {
    const level = new Level(name);
    const opened = { ...level.info(), ...level.verdict() };
    assert.deepEqual(opened, { ...opened, ...frozen, name });
  }
});

test("either answer to a riddle makes the same name, and earns its stars", () => {
  for (const clicks of ["1,1x4", "0,1 1,0 1,2 2,1"]) {
    assert.equal(Level.make("UUU/UUU/UUU", clicks, true).info().name, "made-1r-334-044448048");
    assert.equal(new Level("made-1r-334-044448048").stars(clicks), 3);
  }
});

test("a puzzle's clicks keep to its locks and its limit", () => {
  assert.throws(() => Level.make("UU/UU", "0,0", true, "1,1"), { code: "Locked", field: "clicks" });
  assert.throws(() => Level.make("UU/UU", "0,0x8", false), { code: "OutOfRange", field: "clicks" });
  assert.equal(Level.make("U", "0,0x4", true), undefined);
});
