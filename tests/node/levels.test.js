import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "ten-steps/engine";

const { Game, Level } = await load();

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

test("a level is finished when its clicks are spent, or on a way home when it is there", () => {
  const [scored, home, riddle] = [new Level("classic-2"), new Level("home-1"), Level.riddle(1, 1)];
  assert.deepEqual([scored.isFinished("0,4"), scored.isFinished("0,4 4,4")], [false, true]);
  assert.deepEqual(
    [home.isFinished("0,0"), home.isFinished(home.reasoning("").hint.solution)],
    [false, true],
  );
  assert.deepEqual([riddle.isFinished("0,0x3"), riddle.beats("0,0x3", undefined)], [true, false]);
});

test("a game gives its first clicks and a best play from the table, and is not changed", () => {
  const game = new Game();
  game.play("0,0 2,2x5");
  game.click(1, 1);
  game.undo();
  assert.deepEqual(
    [0, 3, 99].map((kept) => game.clicksText(kept)),
    ["", "0,0 2,2x2", "0,0 2,2x5"],
  );
  assert.throws(() => game.clicksText(-1), { field: "kept" });
  assert.equal(game.knownBest(10), "0,0 0,4 1,1 1,3 2,2x2 3,2 3,3 4,1 4,4");
  assert.equal(new Game({ size: "3x3" }).knownBest(2), undefined);
  assert.ok(game.redo());
});
