// A program written against the first release. Later releases must run it as it is.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "ten-steps/engine";

test("the released JavaScript interface", async () => {
  const engine = await load();
  const game = new engine.Game({ size: "5x5", steps: 10 });
  assert.deepEqual(game.click(2, 2), {
    turns: 3,
    path: [
      [2, 2],
      [2, 3],
      [2, 4],
    ],
  });
  const { board, turns, degrees, clicks, stepsLeft, status } = game.state();
  assert.deepEqual(
    [board, turns, degrees, clicks, stepsLeft, status],
    ["UUUUU/UUUUU/UURRR/UUUUU/UUUUU", 3, 270, [[2, 2]], 9, "playing"],
  );
  assert.deepEqual([game.inverse().total, game.inverse().order, game.identities()[0].total], [19, "104", 20]);
  assert.deepEqual([game.undo(), game.redo(), game.redo()], [true, true, false]);
  assert.throws(() => game.click(5, 0), { code: "OffBoard" });

  assert.equal(engine.best({ size: "5x5", steps: 6, table: false }).turns, 49);
  assert.deepEqual(new engine.Group({ size: "2x2" }).summary().invariantFactors, ["8", "24"]);
  assert.deepEqual(engine.stabilize({ graph: "a -> s 2", chips: "a=5" }).firings, { a: 2 });
  assert.deepEqual([engine.identityPile(2).cells, engine.centrePile(4).side], [Uint8Array.of(2, 2, 2, 2), 3]);
  assert.deepEqual([engine.euclid(8, 4).winner, new engine.Level("classic-1").stars("0,0")], ["B", 3]);
});
