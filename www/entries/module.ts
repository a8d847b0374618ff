// What `import "ten-steps"` gives. It starts with the game alone, and the host's bundler splits it at each `import()`.
import { defineElement } from "../element/element.js";
import { defineProse } from "../element/prose.js";
import { defineStandIn, isTooOld } from "./floor.js";
import { useSmallSources } from "./sources.js";

// Importing the package on a server must do nothing.
if (typeof customElements !== "undefined") {
  if (isTooOld()) defineStandIn();
  else {
    useSmallSources();
    defineElement();
    defineProse();
  }
}
