import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { test } from "node:test";

/** The folders of www/, in the order of the table in docs/architecture.md. */
function documentedFolders() {
  const [, table] = readFileSync("docs/architecture.md", "utf8").split("| Folder in `www/` |");
  const firstCells = table.split("\n\n")[0].match(/^\| `[^|]*/gm);
  return firstCells.join("").match(/\w+/g);
}

test("each folder of the page imports only from those listed below it", () => {
  const order = [...documentedFolders(), "generated"];
  const sources = readdirSync("www", { recursive: true }).filter((file) => /(?<!\.d)\.tsx?$/.test(file));
  const rank = (file) => order.indexOf(file.split(sep)[0]);
  assert.ok(sources.length > 100);
  for (const file of sources) {
    assert.notEqual(rank(file), -1, `${file} is in no listed folder`);
    for (const [, path] of readFileSync(join("www", file), "utf8").matchAll(/(?:from|import) "(\.[^"]*)"/g))
      assert.ok(rank(join(dirname(file), path)) >= rank(file), `${file} imports ${path}`);
  }
});
