import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "ten-steps/engine";

const { Network } = await load();
const graph = "a <-> b; b <-> c; a -> d; c -> d";
const after = (network, ...moves) => moves.reduce((now, move) => now.after(move), network);

test("a network is rebuilt from its graph, chips, firings and rotors", () => {
  const start = new Network(graph);
  assert.deepEqual([start.firingsText(), start.rotorsText()], ["", ""]);
  const played = after(
    start,
    { do: "setChips", counts: "a=3" },
    { do: "fireAll" },
    { do: "route", vertex: 0 },
  );
  assert.deepEqual([played.firingsText(), played.rotorsText()], ["a=1 b=0 c=0", "a=1 b=0 c=0"]);
  const rebuilt = after(
    new Network(played.graph().text),
    { do: "setChips", counts: played.chipsText() },
    { do: "setFirings", counts: played.firingsText() },
    { do: "setRotors", counts: played.rotorsText() },
  );
  assert.deepEqual(rebuilt.graph(), played.graph());
  assert.deepEqual(rebuilt.takeMotion().frames, played.takeMotion().frames.slice(-1));
});

test("bad rotors and firings name their field", () => {
  for (const counts of ["a=-1", "a=1e2000", "z=1", { a: 1.5 }]) {
    assert.throws(() => new Network(graph).after({ do: "setRotors", counts }), { field: "rotors" });
    assert.throws(() => new Network(graph).after({ do: "setFirings", counts }), { field: "fired" });
  }
});
