import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "ten-steps/engine";

const { Level } = await load();

test("a finished play is a result without a star, and an unreadable one is none", () => {
  const level = new Level("classic-2");
  assert.equal(level.stars("0,4 4,4"), 0);
  for (const other of [undefined, null, "", "9,9", "2,2x3", {}])
    assert.equal(level.beats("0,4 4,4", other), true);
  assert.equal(level.beats("0,4", undefined), false);
  assert.equal(level.beats("0,4 4,4", "4,4 0,4"), false);
  assert.throws(() => level.beats("9,9", undefined), { code: "OffBoard", field: "clicks" });
  assert.throws(() => level.beats("2,2x3", undefined), { code: "NoClicksLeft", field: "clicks" });
});

test("on a way home fewer clicks are better", () => {
  const level = new Level("home-1");
  const fewest = level.reasoning("").hint.solution;
  const detour = `${fewest.join(" ")} 0,0x2 0,1x2 1,0x2 1,1x2`;
  assert.deepEqual([level.beats(fewest, detour), level.beats(detour, fewest)], [true, false]);
  assert.deepEqual([level.beats(detour, undefined), level.beats("", undefined)], [true, false]);
});
