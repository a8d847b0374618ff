// Holds the build to the oldest browsers that the README names.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "acorn";
import { newApisIn, newStylesIn, WASM_AT_FLOOR } from "../support/floor.js";

/** What the floor lacks and the page does without, each with what happens there. */
const OPTIONAL = {
  "Symbol.dispose": "wasm-bindgen asks first",
  ".detached": "wasm-bindgen asks first",
  ".moveBefore": "Preact asks first",
  ".difference": "it is the engine's, and not the one of `Set`",
  ".fence": "it is an attribute of MathML, and not the one of `window`",
  setImmediate: "PptxGenJS's zip library brings its own",
  ".setImmediate": "PptxGenJS's zip library brings its own",
  ".clearImmediate": "PptxGenJS's zip library brings its own",
  "Error.captureStackTrace": "fflate asks first",
  ".captureStackTrace": "fflate asks first",
  ".external": "it is a link's in PptxGenJS, and not the one of `window`",
  ".alpha": "it is a colour's in PptxGenJS",
  "navigator.vibrate": "the page asks first",
  ".vibrate": "the page asks first",
  "navigator.canShare": "the page asks first",
  ".canShare": "the page asks first",
  "navigator.share": "it is offered only where `canShare` agrees",
  "-webkit-touch-callout": "it is for Safari alone",
  "forced-color-adjust": "Safari has no forced colours",
  "break-after: avoid": "a printed heading may end a page",
  "font-family: math": "it ends a list of fonts for formulas",
  "content-visibility": "boards out of sight are laid out all the same",
  "contain-intrinsic-height": "it goes with `content-visibility`",
  ".imageSmoothingQuality": "a shrunken sandpile is a little coarser",
  "cursor: pointer": "a phone has no cursor",
  "cursor: grab": "a phone has no cursor",
  "cursor: default": "a phone has no cursor",
  "cursor: crosshair": "a phone has no cursor",
  "contain-intrinsic-width": "a host that shrinks to fit must give a width",
  "text-size-adjust": "it is also written with a prefix",
  "user-select": "it is also written with a prefix",
  "-webkit-text-size-adjust": "it is for Safari alone",
  "-webkit-user-select": "it is for Safari alone",
  "-webkit-tap-highlight-color": "the others have no highlight",
  ":-webkit-slider-thumb": "Firefox has its own",
  ":-moz-range-thumb": "the others have their own",
  "print-color-adjust": "it is also written with a prefix",
  "-webkit-print-color-adjust": "it is for Chrome",
  resize: "a text box keeps its size",
  "scrollbar-width": "the scroll bar is the usual one",
  "text-wrap": "a title's lines are uneven",
};

function sourcesIn(folder, ending) {
  const names = readdirSync(folder, { recursive: true }).filter(
    // These run in Node alone.
    (name) => name.endsWith(ending) && !/^(node.|bake\.js|pictures\.js)/.test(name),
  );
  assert.ok(names.length > 0);
  return names.map((name) => readFileSync(`${folder}/${name}`, "utf8"));
}

const required = (features) => [...new Set(features)].filter((feature) => !(feature in OPTIONAL));

function isValidWith(module, features) {
  const flags = ["--mvp-features", ...features.map((feature) => `--enable-${feature}`)];
  const command = ["node_modules/binaryen/bin/wasm-opt", `www/generated/${module}.wasm`, ...flags];
  return spawnSync(process.execPath, command, { stdio: "ignore" }).status === 0;
}

test("the checks find what is too new", () => {
  const script = "Object.groupBy(); a.isSubsetOf(); requestIdleCallback(a); a.style.zoom = a.at(1)";
  assert.deepEqual(newApisIn([script]).sort(), [
    ".groupBy",
    ".isSubsetOf",
    "Object.groupBy",
    "requestIdleCallback",
    "style.zoom",
  ]);
  const sheet = "a:popover-open { zoom: 2; color: light-dark(red, red); inset: 0 } @starting-style {}";
  assert.deepEqual(newStylesIn(sheet), [":popover-open", "zoom", "light-dark()", "@starting-style"]);
});

test("every script is ES2020, which a browser well below the floor can parse", () => {
  for (const script of sourcesIn("dist", ".js")) parse(script, { ecmaVersion: 2020, sourceType: "module" });
});

test("the scripts use nothing that the floor lacks", () => {
  assert.deepEqual(required(newApisIn(sourcesIn("dist", ".js"))), []);
});

test("the styles use nothing that the floor lacks", () => {
  assert.deepEqual(required(sourcesIn("www", ".css").flatMap(newStylesIn)), []);
});

test("the modules use nothing that the floor lacks, and only those with kernels SIMD", () => {
  const withoutSimd = WASM_AT_FLOOR.filter((feature) => feature !== "simd");
  for (const module of ["game", "core", "algebra", "graph", "pictures"])
    assert.ok(isValidWith(module, withoutSimd), module);
  for (const module of ["solver", "piles", "full"]) assert.ok(isValidWith(module, WASM_AT_FLOOR), module);
  assert.ok(!isValidWith("solver", withoutSimd), "the check can tell SIMD");
});
