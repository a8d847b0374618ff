import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "ten-steps/engine";

const { Game, explain } = await load();

function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  assert.fail("nothing was thrown");
}

test("an error carries its parts, which explain words in either language", () => {
  const error = thrownBy(() => new Game({ start: "UU\nU" }));
  assert.deepEqual([error.code, error.details, error.field, error.line], ["Ragged", ["1", "2"], "start", 2]);
  assert.equal(error.message, "start: line 2: this row is 1 long, but the first is 2");
  assert.equal(error.chinese, "start：第 2 行：这一行有 1 项，而第一行有 2 项");
  assert.equal(`start: ${explain(error, "en")}`, error.message);
  assert.equal(`start：${explain({ ...error }, "zh")}`, error.chinese);
  assert.equal(explain(error, "fr"), explain(error, "en"));
});

test("an error without a place has neither field nor line", () => {
  const error = thrownBy(() => new Game().hint());
  assert.deepEqual([error.details, error.field, error.line], [[], undefined, undefined]);
  assert.equal(explain(error, "en"), error.message);
});

test("what is not the engine's error is not explained", () => {
  for (const other of [{ code: "Offline", details: [] }, new TypeError("x"), null, undefined, "Ragged", 1]) {
    assert.equal(explain(other, "en"), undefined);
  }
});
