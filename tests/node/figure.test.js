import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "ten-steps/engine";

const { Animation, Figure } = await load();

test("a figure takes the names of identities that a game does", () => {
  assert.match(new Figure({ show: "identity", identity: "centre" }).latex(), /0 & 0 & 104 & 0 & 0/);
  assert.throws(() => new Animation({ show: "identity", identity: "9" }), {
    code: "NotAChoice",
    field: "identity",
  });
});

test("a table is drawn as it is, whatever was clicked", () => {
  const options = { counts: [[1, 2]], clicks: "0,0" };
  assert.match(new Figure({ ...options, show: "table" }).latex(), /1 & 2/);
  assert.match(new Figure({ ...options, show: "counts" }).latex(), /2 & 2/);
  assert.throws(() => new Figure({ show: "table" }), { code: "NoTable", field: "counts" });
});
