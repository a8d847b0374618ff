import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "ten-steps/engine";

const { Game } = await load();
const digits = (counts) => counts.map((row) => row.join("")).join("/");

test("a click returns its chain and changes the state at once", () => {
  const game = new Game({ size: "5x5", steps: 10 });
  assert.equal(JSON.stringify(game.click(2, 2)), '{"turns":3,"path":[[2,2],[2,3],[2,4]]}');
  assert.deepEqual(game.state(), {
    board: "UUUUU/UUUUU/UURRR/UUUUU/UUUUU",
    turns: 3,
    degrees: 270,
    clicks: [[2, 2]],
    stepsLeft: 9,
    status: "playing",
  });
  const { counts, total, order } = game.inverse();
  assert.deepEqual([digits(counts), total, order], ["20002/02020/00300/02020/20002", 19, "104"]);
  assert.deepEqual(
    game.identities().map((identity) => identity.total),
    [20, 20, 20, 52],
  );
});

test("undo, redo and restart, and a history that resumes", () => {
  const game = new Game();
  assert.equal(game.undo(), false);
  game.play("0,0 2,2x5");
  const before = game.state();
  assert.equal(before.stepsLeft, null);
  game.restart();
  assert.equal(game.state().turns, 0);
  assert.equal(game.undo(), true);
  const resumed = new Game({ history: game.history() });
  assert.deepEqual(resumed.state(), before);
  assert.equal(resumed.redo(), true);
  assert.deepEqual(resumed.state().clicks, []);
});

test("bad arguments throw Errors and leave the game usable", () => {
  const game = new Game({ size: "2x3", steps: 1 });
  for (const bad of [
    -1,
    1.5,
    Number.NaN,
    Number.POSITIVE_INFINITY,
    2 ** 32,
    3,
    "1",
    null,
    undefined,
    {},
    1n,
    Symbol(),
  ]) {
    assert.throws(() => game.click(bad, 0), Error);
    assert.throws(() => game.click(0, bad), Error);
    assert.throws(() => game.takeOut(bad), Error);
  }
  assert.equal(game.click(1, 2).turns, 1);
  assert.throws(() => game.click(0, 0), { name: "Error", code: "NoClicksLeft", chinese: /用完/ });
  assert.equal(game.state().status, "lost");
  assert.equal(game.undo(), true);
});

test("bad options name their cause", () => {
  const cases = [
    [{ size: "21x5" }, /size: .*20x20/],
    [{ steps: -1 }, /steps: -1/],
    [{ steps: 1.5 }, /steps: .*1\.5/],
    [{ target: Number.NaN }, /target: .*NaN/],
    [{ size: "3x3", start: "UU/UU" }, /start: .*2x2.*3x3/],
    [{ step: 10 }, /no option “step”/],
    [{ history: { moves: ["5:1:"], cursor: 1 } }, /history: /],
    ["5x5", /object of options/],
  ];
  for (const [options, message] of cases) assert.throws(() => new Game(options), message);
});

test("a start with a cycle plays, and says why it has no inverse", () => {
  const game = new Game({ start: "RL/UU" });
  assert.equal(game.click(0, 0).turns, 3);
  assert.throws(() => game.inverse(), /cycle/);
  assert.throws(() => game.identities(), /cycle/);
});

test("the largest board comes home exactly, and a billion clicks take no room", () => {
  const game = new Game({ size: 20 });
  game.play("3,4x999,000,000");
  assert.deepEqual(game.state().clicks, [[3, 4, 999_000_000]]);
  for (const [row, counts] of game.inverse().counts.entries()) {
    for (const [column, count] of counts.entries()) game.play(`${row},${column}x${count}`);
  }
  assert.equal(game.state().board, game.setup().start);
});

test("identities go by name", () => {
  const names = (size) =>
    new Game({ size })
      .namedIdentities()
      .map(({ name }) => name)
      .join(" ");
  assert.deepEqual([2, 5, 10].map(names), [
    "1 centre corner",
    "1 2 3 recurrent centre corner",
    "1 2 3 4 5 recurrent",
  ]);
  const game = new Game();
  assert.deepEqual(game.identity(), game.namedIdentities()[0]);
  assert.deepEqual(
    [4, "02", "Center"].map((name) => game.identity(name).name),
    ["recurrent", "2", "centre"],
  );
  assert.equal(new Game({ size: 2 }).identity("recurrent").name, "1");
  assert.throws(() => game.identity("5"), { code: "NotAChoice", field: "identity" });
  assert.throws(() => new Game({ start: "RL/UU" }).namedIdentities(), { code: "Cycle" });
});
