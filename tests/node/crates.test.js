import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

/** What each top-level module of a crate takes from the others. */
function usesIn(crate) {
  const folder = new URL(`../../crates/${crate}/src/`, import.meta.url);
  const code = (file) => readFileSync(new URL(file, folder), "utf8").replace(/\/\/.*/g, "");
  const exported = new Map();
  for (const [, module, names] of code("lib.rs").matchAll(/pub use (\w+)::([^;]+);/g))
    for (const name of names.match(/\w+/g)) exported.set(name, module);
  const uses = new Map();
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".rs"))) {
    const [module] = file.match(/\w+/);
    const names = [...code(file).matchAll(/\bcrate::(\{[^;]+|\w+)/g)].flatMap(([, used]) =>
      used.match(/\w+/g),
    );
    const others = names.map((name) => exported.get(name) ?? name).filter((other) => other !== module);
    uses.set(module, new Set([...(uses.get(module) ?? []), ...others]));
  }
  return uses;
}

for (const crate of ["engine", "wasm"])
  test(`the modules of crates/${crate} form no circle`, () => {
    const uses = usesIn(crate);
    assert.ok(uses.get("game").size > 1);
    const cleared = new Set();
    const visit = (module, path) => {
      assert.ok(!path.includes(module), [...path, module].join(" → "));
      if (cleared.has(module)) return;
      for (const next of uses.get(module) ?? []) visit(next, [...path, module]);
      cleared.add(module);
    };
    for (const module of uses.keys()) visit(module, []);
  });
