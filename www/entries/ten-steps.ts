// The script that works alone. It holds what is imported here, and takes all else from the folder beside it.
import "../parts/own-script.js";
import "../scenes/demo/view.js";
import "../scenes/figure/view.js";
import "../scenes/lab/view.js";
import "../scenes/lesson/view.js";
import "./modules/core.js";
import { definePhrases } from "../element/phrase-tags.js";
import { SceneHolder } from "../element/scene-holder.js";
import { supply } from "../element/shell.js";
import { defineFigure } from "../element/tags.js";
import { codeOf } from "../parts/workbench/kind.js";
import { TOOLS } from "../scenes/lab/toolbox.js";
import { loadScene } from "../scenes/loader.js";
import * as builtInTools from "./built-in-tools.js";
import { drivers } from "./post-drivers.js";
import { followReleases } from "./renewal.js";

/** The first starts the module that serves the game too. */
const BUILT_IN = ["lab", "demo", "figure", "lesson", "play"];

// Importing the package on a server must do nothing.
if (typeof customElements !== "undefined") {
  for (const [name, code] of Object.entries(builtInTools)) if (TOOLS[name]) codeOf(TOOLS[name]).loaded = code;
  // Once one element is ready, a script can switch it among these without waiting again.
  SceneHolder.prepare = () => Promise.all(BUILT_IN.map((mode) => loadScene({ mode })));
  supply.drivers = drivers;
  followReleases();
  defineFigure();
  definePhrases();
}
