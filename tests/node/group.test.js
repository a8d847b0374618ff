import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "ten-steps/engine";

const engine = await load();
const GRAPH = "a <-> b; b <-> c; a -> d; c -> d";

test("the command's questions are functions", () => {
  assert.equal(engine.play({ clicks: "2,2x104" }).turns, 1080);
  assert.equal(engine.play({ counts: [[1n, "0"]] }).board, "RR");
  assert.equal(engine.inverse({ clicks: [[2, 2]] }).total, 19);
  assert.equal(engine.group({ size: 6 }).order, "19872369301840986112");
  assert.equal(engine.group({ cells: "0,0 0,4" }).subgroupOrder, "815443200");
  assert.deepEqual(engine.group({ graph: { 0: {}, 1: { 0: 1, 2: 3 }, 2: [0, 0, 1] } }).invariantFactors, [
    "9",
  ]);
  assert.deepEqual(engine.stabilize({ graph: GRAPH, chips: { a: 100, b: 50, c: 25 } }).firings, {
    a: 105,
    b: 111,
    c: 68,
  });
  assert.equal(engine.stabilize({ graph: "a -- b", chips: "a=1" }).outcome, "never-stabilizes");
});

test("a board's group answers every question", () => {
  const group = new engine.Group();
  const centre = { clicks: "2,2" };
  const { board, recurrent } = group.forms(centre);
  assert.ok(group.equivalent({ board }, { counts: recurrent }));
  assert.ok(group.equivalent(centre, { coordinates: group.coordinates(centre).coordinates }));
  assert.ok(group.add({ board }, { counts: group.inverse(centre).counts }).isIdentity);
  assert.deepEqual(group.inverseWorking(centre).lifting.lift[2], [1, 2, 3, 2, 1]);
  assert.equal(group.orderWorking(centre).simulation.order, "104");
  assert.equal(group.orderWorking(centre, 0).simulation, null);
  assert.equal(group.score(centre).worth[2][2], "135/13");
  assert.equal(group.reach(board).total, 1);
  assert.equal(group.reach(board, "1,1").reachable, false);
  assert.equal(group.play({ counts: group.reach(board, "0,0 0,1 0,2 0,3 0,4").counts }).board, board);
  assert.deepEqual(
    group.sylowSplit(centre).map(({ part }) => part.order),
    ["8", "1", "1", "1", "13"],
  );
  assert.deepEqual(
    [group.torsion(2).order, group.multiples(2n).index, group.sylow(3)[0].order],
    ["32", "32", "243"],
  );
  assert.deepEqual(group.orderCounts(2), [{ order: "2", count: group.involutions().length }]);
  assert.equal(group.symmetric()[0].order, "832");
  assert.equal(group.generatingSets(1).leastIndex, "316293120");
  assert.equal(group.vertexOrders()[1][1], "528");
  assert.deepEqual([group.cycles(), group.identities().length], [[], 4]);
});

test("a graph's group has its matrices and its elements", () => {
  const group = new engine.Group({ graph: GRAPH });
  assert.deepEqual(group.matrices().laplacian[2], [0, -1, 2, -1]);
  assert.deepEqual(group.smith().diagonal, ["1", "1", "4"]);
  assert.deepEqual(
    group.recurrentPiles().map(({ order }) => order),
    ["1", "4", "2", "4"],
  );
  assert.equal(group.order({ chips: Int8Array.of(-1, 0, 0) }), "4");
  assert.equal(group.order({ chips: new Map([["b", 1]]) }), "2");
});

test("what cannot be answered is an Error that says why", () => {
  const cases = [
    [() => engine.play(), /exactly one/],
    [() => engine.inverse({ counts: [[2 ** 60]] }), /BigInt/],
    [() => engine.play({ counts: [[1.5]] }), /1\.5/],
    [() => engine.play({ counts: [[Number.NaN]] }), /not a whole number/],
    [() => engine.play({ clicks: "0,0x1000000001" }), /limit/],
    [() => engine.group({ graph: "a -> s; b -> b" }), /vertex b/],
    [() => engine.stabilize({ graph: GRAPH, chips: "a=1e13" }), /10\^12/],
    [() => new engine.Group({ size: 20 }).involutions(), /1048575/],
    [() => new engine.Group().forms({ board: "RLUUU/UUUUU/UUUUU/UUUUU/UUUUU" }), /cycle/],
    [() => new engine.Group().sylow(4), /not a prime/],
    [() => new engine.Group().torsion(), /undefined/],
    [() => new engine.Group({ graph: GRAPH }).symmetric(), /boards/],
  ];
  for (const [ask, message] of cases) assert.throws(ask, message);
});
