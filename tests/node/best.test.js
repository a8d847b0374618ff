import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "ten-steps/engine";

const engine = await load();

test("the wasm solver finds the classic game's wins", () => {
  const best = engine.best({ size: "5x5", steps: 10, atLeast: 112, table: false });
  assert.deepEqual([best.turns, best.proven, best.count], [120, true, 3725]);
  assert.deepEqual([best.dramatic.longestChain, best.even.longestChain], [89, 66]);
  assert.deepEqual(
    best.optima.map((counts) => engine.play({ counts }).turns),
    [120, 120],
  );
});

test("it completes a game in progress", () => {
  const { turns, optima } = engine.best({ steps: 10, clicks: "2,2x5 2,3x3" });
  assert.deepEqual([turns, optima.length, optima[0][4][1]], [120, 1, 1]);
});

test("it stops when told to, or at its time limit, with a real play", () => {
  for (const stop of [{ onProgress: () => false }, { timeLimit: 0 }]) {
    const { turns, proven, optima } = engine.best({ steps: 40, table: false, ...stop });
    assert.deepEqual([proven, engine.play({ counts: optima[0] }).turns], [false, turns]);
  }
  assert.throws(() => engine.best({ steps: 1001, table: false }), /steps: 1001/);
  assert.throws(() => engine.best({ steps: 1, clicks: "0,0x2" }), /no clicks are left/);
});

test("a million clicks are answered from the table", () => {
  const { turns, fromTable, optima } = engine.best({ steps: 1e6 });
  assert.deepEqual([fromTable, engine.play({ counts: optima[0] }).turns], [true, turns]);
});

test("the lecture's greedy play and its chart agree with the engine", () => {
  const { steps } = JSON.parse(readFileSync("www/scenes/lesson/lecture.json", "utf8"));
  const { clicks } = steps.find(({ id }) => id === "greedy").scene;
  assert.deepEqual(engine.bestScores(10)[9], {
    steps: 10,
    best: 10800,
    gain: 1890,
    proven: true,
    greedy: engine.play({ clicks }).degrees,
  });
});
