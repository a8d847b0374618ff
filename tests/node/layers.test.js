import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { files, imports, importsIn } from "../support/bundles.js";

const LAYERS = {
  entries: 0,
  bake: 1,
  site: 1,
  element: 1,
  scenes: 2,
  share: 2,
  parts: 3,
  wasm: 4,
  generated: 5,
};
const isOurs = (path) => path.startsWith("www/");
const sources = Object.keys(imports);
const edges = sources.flatMap((from) => imports[from].map((to) => [from, to])).filter(([, to]) => isOurs(to));
const sceneOf = (path) => /^www\/scenes\/([^/]+)\//.exec(path)?.[1];
const modes = [...new Set(sources.map(sceneOf))].filter(Boolean);

test("imports run from the entries down to the wasm", () => {
  const layerOf = (path) => LAYERS[path.split("/")[1]];
  assert.ok(edges.length > 500);
  assert.deepEqual(
    edges.filter(([from, to]) => !(layerOf(from) <= layerOf(to))),
    [],
  );
});

test("an import counts even if it is made later, or only for a type", () => {
  const text = `import type { A } from "./pending.js"; let b: typeof import("./queue.js"); import("./start.js");`;
  assert.deepEqual(importsIn("www/wasm/a.ts", text), [
    "www/wasm/pending.ts",
    "www/wasm/queue.ts",
    "www/wasm/start.ts",
  ]);
});

test("no import leads back to where it began", () => {
  const done = new Set();
  const visit = (path, trail) => {
    assert.ok(!trail.includes(path), [...trail.slice(trail.indexOf(path)), path].join(" → "));
    if (done.has(path)) return;
    for (const next of imports[path]) if (next in imports) visit(next, [...trail, path]);
    done.add(path);
  };
  for (const path of sources) visit(path, []);
  assert.equal(done.size, sources.length);
});

test("a scene is reached only through its index, and outside the scenes only through the registry", () => {
  const strays = edges.filter(([from, to]) => {
    if (!sceneOf(to) || sceneOf(to) === sceneOf(from) || from.startsWith("www/entries/")) return false;
    return !to.endsWith(`${sceneOf(to)}/index.ts`) || !(sceneOf(from) || /^www\/scenes\/\w+\.ts$/.test(from));
  });
  assert.deepEqual(strays, []);
});

test("every scene's folder is registered", () => {
  const folders = readdirSync("www/scenes", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  assert.deepEqual(
    imports["www/scenes/registry.ts"].map(sceneOf).sort(),
    folders.map(({ name }) => name).sort(),
  );
});

test("every tool's folder is registered, and a tool knows neither the lab nor another tool", () => {
  const toolOf = (path) => /^www\/scenes\/lab\/tools\/([^/]+)\//.exec(path)?.[1];
  assert.deepEqual(
    imports["www/scenes/lab/tools/registry.ts"].map(toolOf).sort(),
    readdirSync("www/scenes/lab/tools").filter((name) => !name.includes(".")),
  );
  const isAllowed = (from, to) =>
    sceneOf(to)
      ? toolOf(to) === toolOf(from) || to.includes("/lab/shared/")
      : !to.endsWith("workbench/state.ts");
  assert.deepEqual(
    edges.filter(([from, to]) => toolOf(from) && !isAllowed(from, to)),
    [],
  );
});

test("state never imports a view", () => {
  const states = sources.filter((path) => sceneOf(path) && path.endsWith("/state.ts"));
  for (const mode of modes) assert.ok(states.includes(`www/scenes/${mode}/state.ts`), mode);
  for (const state of states) {
    const reached = new Set([state]);
    // A state that holds others, as the lab holds its tools, has their indexes load them.
    const isItsOwn = (path) => sceneOf(path) === sceneOf(state) && !/\/tools\/[^/]+\/index\.ts$/.test(path);
    for (const path of reached) for (const next of imports[path] ?? []) if (isItsOwn(next)) reached.add(next);
    assert.deepEqual(
      [...reached].filter((path) => /\.(tsx|css)$/.test(path)),
      [],
      state,
    );
  }
});

test("the element, the site and the builder name no mode", () => {
  // These are also the names of a control, a class or a key's action.
  const distinct = modes.filter((mode) => !["play", "figure"].includes(mode));
  const named = new RegExp(`["'\`#=](${distinct.join("|")})\\b|mode[ =!:]+"(play|figure)"`);
  for (const path of sources.filter((path) => /^www\/(element|site|share)\//.test(path)))
    assert.doesNotMatch(readFileSync(path, "utf8"), named, path);
});

test("only the entries import the generated glue, and no exported variable changes", () => {
  for (const path of sources.filter((path) => !path.startsWith("www/entries/")))
    assert.doesNotMatch(
      readFileSync(path, "utf8"),
      /^(import|export) (?!type ).*\/generated\/(?!look|declared)/m,
      path,
    );
  for (const path of sources.filter((path) => /\.tsx?$/.test(path)))
    assert.doesNotMatch(readFileSync(path, "utf8"), /^export let /m, path);
});

test("the folder holds every source once", () => {
  const held = Object.entries(files).flatMap(([file, inside]) => (/\/\d+\.js/.test(file) ? inside : []));
  assert.equal(new Set(held).size, held.length);
  assert.equal(held.filter((path) => /preact\/dist\/preact/.test(path)).length, 1);
});

test("the front page holds the game, and of other scenes only what they declare", () => {
  const others = files["site.js"].filter((path) => sceneOf(path) && sceneOf(path) !== "play");
  assert.deepEqual(
    others.filter((path) => !/\/(index|toolbox|registry|dates|notes-start)\.ts$/.test(path)),
    [],
  );
  assert.deepEqual(
    files["site.js"].filter((path) => path.endsWith(".lzma")),
    [],
  );
});

test("a scene that says that it needs no folder has its view in the embed script", () => {
  for (const mode of modes.filter((it) => it !== "lesson")) {
    const needsFolder = readFileSync(`www/scenes/${mode}/index.ts`, "utf8").includes("needsFolder: true");
    assert.equal(files["ten-steps.js"].includes(`www/scenes/${mode}/view.tsx`), !needsFolder, mode);
  }
});
