// The site. It starts with the game alone, and each `import()` is a file that is fetched when first needed.
import { defineElement } from "../element/element.js";
import { startSite } from "../site/start.js";
import { useSmallSources } from "./sources.js";

useSmallSources();
defineElement();
startSite();
