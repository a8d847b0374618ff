import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "ten-steps/engine";
import { IDENTITIES, PILES, sha256 } from "../support/sandpiles.js";

const engine = await load();

test("identities match their hashes", () => {
  for (const [side, hash] of Object.entries(IDENTITIES))
    assert.equal(sha256(engine.identityPile(Number(side)).cells), hash);
});

test("piles match their hashes and topplings", () => {
  for (const [grains, side, topplings] of [
    [2 ** 16, 189, 77_107_818],
    [2 ** 20, 747, 19_146_778_996],
  ]) {
    const pile = engine.centrePile(grains);
    assert.deepEqual(
      { ...pile, cells: sha256(pile.cells) },
      { side, cells: PILES[grains], grains, topplings },
    );
  }
});

test("bad sizes are refused by name, and the engine works on", () => {
  for (const side of [0, -1, 1.5, Number.NaN, 2049, "big", undefined])
    assert.throws(() => engine.identityPile(side), /side/);
  assert.throws(() => engine.centrePile(30_000_001), /30000000/);
  assert.throws(() => new engine.Field({ side: 2, cells: new Uint8Array(3) }), /cells/);
  assert.deepEqual([...engine.centrePile(4).cells], [0, 1, 0, 1, 0, 1, 0, 1, 0]);
});
