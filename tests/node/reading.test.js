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
  alternatives: ["lists"],
  warnings: [],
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
  assert.deepEqual(new engine.Network(graph).reading().alternatives, ["edges"]);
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
