import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "ten-steps/engine";

const engine = await load();
const graph = "[[0,1],[0,2],[0,3],[1,2],[1,3],[2,3]]";
const options = { format: "edges", undirected: true, sink: 0 };
const read = {
  form: "edges",
  vertices: 4,
  edges: 6,
  directed: false,
  sink: "0",
  format: "edges",
};

test("every way to give a graph takes its options and says what it read", () => {
  const question = { graph: JSON.parse(graph), ...options };
  const group = new engine.Group(question);
  assert.equal(group.summary().order, "16");
  for (const reading of [
    engine.group(question).read,
    engine.inverse({ ...question, chips: "1=1" }).read,
    engine.stabilize({ ...question, chips: "1=9" }).read,
    group.matrices().read,
    group.reading(),
    new engine.Network(graph, options).after({ do: "addVertex" }).reading(),
  ]) {
    assert.deepEqual(reading, read);
  }
  assert.equal("read" in engine.group({ size: "2x2" }), false);
});

const refusal = (work) => {
  try {
    work();
  } catch (error) {
    return error;
  }
};

test("a refusal gives each reading with the options that pick it, and stored text takes the first", () => {
  const { code, message, readings } = refusal(() => new engine.Network(graph));
  assert.equal(code, "Ambiguous");
  assert.match(message, /format: "edges", directed: false/);
  for (const reading of readings) {
    assert.deepEqual(new engine.Network(graph, reading.options).reading(), reading.graph);
  }
  assert.deepEqual(new engine.Network(graph, { stored: true }).reading(), readings[0].graph);
});

test("header applies to counts", () => {
  const counts = "0,1\n2,0\n0,3";
  assert.deepEqual(refusal(() => engine.play({ counts })).readings, [
    { options: { header: false }, size: "3x2" },
    { options: { header: true }, size: "2x2" },
  ]);
  assert.equal(engine.play({ counts, header: true }).turns, 11);
  assert.equal(new engine.Group().readTable(counts, { header: true }).size, "2x2");
});

test("names that differ in Unicode form are one name", () => {
  assert.equal(engine.group({ graph: "\u00e9 -> s; e\u0301 -> s" }).order, "2");
});

test("a bad option is named", () => {
  assert.throws(() => new engine.Network(graph, { format: "csv" }), { field: "format" });
  assert.throws(() => engine.group({ graph, undirected: "maybe" }), { field: "undirected" });
});

test("the lab's box takes clicks, a matrix body and one line of counts", () => {
  const group = new engine.Group({ size: "2x2" });
  for (const typed of ["(0,0)×2 (1,1)×3", "2 & 0 \\\\ 0 & 3", "2 0 0 3"]) {
    assert.equal(group.readTable(typed).counts.join("/"), "2,0/0,3");
  }
  assert.throws(() => group.readTable("(2,2)×11"), { code: "OffBoard" });
});
