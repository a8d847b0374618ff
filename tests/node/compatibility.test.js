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

test("previews, moved clicks, chosen dials, riddles and graph options", async () => {
  const engine = await load();
  const game = new engine.Game({ size: "3x3", steps: 3, cells: "0,0 1,1" });
  assert.deepEqual(game.preview(1, 1), game.click(1, 1));
  game.move(0, 0, 0);
  assert.equal(game.state().board, "RRR/UUU/UUU");
  assert.throws(() => game.click(0, 1), { code: "Locked" });
  assert.equal(engine.best({ size: "3x3", steps: 4, cells: "0,0 1,1" }).turns, 15);

  const riddle = (grade) => engine.Level.riddle(grade, 7).info();
  assert.deepEqual(
    [1, 2, 3].map(riddle).map(({ start, goal, steps }) => `${start} ${goal} ${steps}`),
    [
      "UDRD/LLLR/DDRR DURD/RULR/LLRD 3",
      "DDUR/DDUU/RRRR/LURD UDUR/DDUU/LLLD/RUUL 5",
      "DRDLL/LRDRU/UDRDD/LLUDR RRULL/RUULU/LULLD/UUDLD 7",
    ],
  );
  const graph = "[[0,1],[0,2],[0,3],[1,2],[1,3],[2,3]]";
  assert.equal(engine.group({ graph, format: "edges", undirected: true, sink: 0 }).order, "16");
});
