// The site. It starts with the game alone, and each `import()` is a file that is fetched when first needed.
import { defineElement } from "../element/element.js";
import { startSite } from "../site/start.js";
import { useSources } from "../wasm/engine.js";
import { start } from "./game-module.js";

useSources({
  game: start,
  group: async () => (await import("./core-module.js")).start(),
  solver: async () => (await import("./solver-module.js")).start(),
  full: async () => (await import("./full-module.js")).start(),
});
defineElement();
startSite();
