// The embed script. It holds what is imported here, and all that is left to `import()` is in ten-steps-extras.js.
import "../scenes/demo/view.js";
import "../scenes/figure/view.js";
import "../scenes/lab/view.js";
import "../scenes/lesson/editor.js";
import "../scenes/lesson/view.js";
import { defineElement } from "../element/element.js";
import { defineProse } from "../element/prose.js";
import { codeOf } from "../parts/workbench/kind.js";
import { TOOLS } from "../scenes/lab/toolbox.js";
import { loadScene } from "../scenes/loader.js";
import { useSources } from "../wasm/engine.js";
import * as builtInTools from "./built-in-tools.js";
import { start } from "./core-module.js";

const BUILT_IN = ["play", "lab", "demo", "figure", "lesson"];

async function startFull(): ReturnType<typeof import("./full-module.js").start> {
  return (await import("./full-module.js")).start();
}

// Importing the package on a server must do nothing.
if (typeof customElements !== "undefined") {
  useSources({
    game: start,
    core: start,
    solver: startFull,
    full: startFull,
    pictures: async () => (await import("./pictures-module.js")).start(),
  });
  for (const [name, code] of Object.entries(builtInTools)) if (TOOLS[name]) codeOf(TOOLS[name]).loaded = code;
  // Once one element is ready, a script can switch it among these without waiting again.
  defineElement(() => Promise.all(BUILT_IN.map((mode) => loadScene({ mode }))));
  defineProse();
}
