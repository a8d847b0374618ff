// What `import "ten-steps"` gives. The host's bundler splits it at each `import()`.

import { definePhrases } from "../element/phrase-tags.js";
import { supply } from "../element/shell.js";
import { defineFigure } from "../element/tags.js";
import { defineStandIn, isTooOld } from "./floor.js";
import { drivers } from "./post-drivers.js";

// Importing the package on a server must do nothing.
if (typeof customElements !== "undefined") {
  if (isTooOld()) defineStandIn();
  else {
    supply.drivers = drivers;
    defineFigure();
    definePhrases();
  }
}
