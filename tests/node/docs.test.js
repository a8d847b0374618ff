import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

test("the examples in docs/javascript.md give what their comments say", async () => {
  const page = readFileSync(new URL("../../docs/javascript.md", import.meta.url), "utf8");
  const examples = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code).join("");
  const checked = examples
    .replace("ten-steps/engine", import.meta.resolve("ten-steps/engine"))
    .replace(/^(.+); \/\/ (.+)$/gm, "assert.deepEqual($1, $2);");
  assert.notEqual(checked.indexOf("assert.deepEqual"), -1);
  await import(
    `data:text/javascript,${encodeURIComponent(`import assert from "node:assert/strict";${checked}`)}`
  );
});

test("the example in the bindings' own documentation runs", async () => {
  const source = readFileSync(new URL("../../crates/wasm/src/lib.rs", import.meta.url), "utf8");
  const [, example] = source.replaceAll("//! ", "").match(/```js\n(.*?)```/s);
  const { Game } = await (await import("ten-steps/engine")).load();
  assert.deepEqual(...new Function("Game", example.replace(/^(.+); \/\/ (.+)$/m, "return [$1, $2];"))(Game));
});

test("the reference of attributes is the one that the build makes", () => {
  assert.equal(
    readFileSync("docs/attributes.md", "utf8"),
    readFileSync("www/generated/attributes.md", "utf8"),
    "copy www/generated/attributes.md to docs/",
  );
});

/** A page's text without its blocks of code, in which brackets and `#` mean something else. */
const proseOf = (path) => readFileSync(path, "utf8").replace(/^```.*?^```/gms, "");

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (path) =>
  [...proseOf(path).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );

test("every link in the docs leads to a file, and to a heading in it", () => {
  const pages = [".", "docs", "tests/compatibility"].flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (name.endsWith(".md") ? join(folder, name) : [])),
  );
  const links = pages.flatMap((page) => {
    const prose = proseOf(page).replace(/`[^`\n]*`/g, "");
    return [...prose.matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => ({ page, link }));
  });
  const isBroken = ({ page, link }) => {
    const [file, anchor] = decodeURI(link).split("#");
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  };
  assert.notEqual(links.length, 0);
  assert.deepEqual(links.filter(isBroken), []);
});
