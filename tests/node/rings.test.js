import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "ten-steps/engine";
import { bundled } from "../support/bundled.js";

const { Game } = await load();
const { demonstrationFrom, ringsOf, strayDials } = await bundled(
  'export * from "./www/parts/workbench/demonstration.js";',
);

/** A table played as an identity on a scrambled board, and its playback at any turn. */
function played(size, tableOf) {
  const game = new Game({ size });
  const { rows, columns } = game.setup();
  for (let click = 0; click < 3 * rows * columns; click++)
    game.click((click * click) % rows, (click * 7 + (click >> 2)) % columns);
  const before = game.totals().clicks;
  for (const [row, counts] of tableOf(game).entries())
    for (const [column, count] of counts.entries()) if (count > 0) game.play(`${row},${column}x${count}`);
  const totals = game.totals();
  const at = (position) => ({
    player: { position, frame: game.frame(Math.floor(position)), caughtUp: position === totals.turns },
  });
  return { demonstration: demonstrationFrom({ game, totals }, "identity", before), at, end: totals.turns };
}

for (const size of ["1x1", "1x7", "2x2", "5x5", "8x3", "20x20"])
  test(`under the rim identity each ring of ${size} fills exactly once`, () => {
    const { demonstration, at, end } = played(size, (game) => game.identity("1").counts);
    const all = (turns) => demonstration.marks.map(() => turns);
    assert.deepEqual(ringsOf(at(demonstration.turn), demonstration), all(0));
    const midway = ringsOf(at(demonstration.turn + 2.5), demonstration);
    assert.equal(
      midway.reduce((sum, turns) => sum + turns),
      2.5,
    );
    assert.deepEqual(ringsOf(at(end), demonstration), all(4));
    assert.deepEqual(strayDials(at(end), demonstration), []);
  });

test("another identity comes back without rings, and any other table leaves dials astray", () => {
  const third = played("5x5", (game) => game.identity("3").counts);
  assert.equal(ringsOf(third.at(third.end), third.demonstration), undefined);
  assert.equal(strayDials(third.at(third.end - 1), third.demonstration), undefined);
  assert.deepEqual(strayDials(third.at(third.end), third.demonstration), []);
  const other = played("5x5", () => [[1]]);
  assert.ok(strayDials(other.at(other.end), other.demonstration).includes(0));
});
