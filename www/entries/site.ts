// The site. Each `import()` is a file that is fetched when first needed.
import "../parts/own-script.js";
import { supply } from "../element/shell.js";
import { defineFigure } from "../element/tags.js";
import { startSite } from "../site/start.js";
import { drivers } from "./drivers.js";

supply.drivers = drivers;
defineFigure();
startSite();
