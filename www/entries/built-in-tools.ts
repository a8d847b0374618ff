// The lab's tools that ten-steps.js holds. Any other comes with the extras.
export { code as challenge } from "../scenes/lab/tools/challenge/view.js";
export { code as clicks } from "../scenes/lab/tools/clicks/view.js";
export { code as compare } from "../scenes/lab/tools/compare/view.js";
export { code as edit } from "../scenes/lab/tools/edit/view.js";
export { code as four } from "../scenes/lab/tools/four/view.js";
export { code as identity } from "../scenes/lab/tools/identity/view.js";
export { code as inverse } from "../scenes/lab/tools/inverse/view.js";
export { code as odometer } from "../scenes/lab/tools/odometer/view.js";
export { code as order } from "../scenes/lab/tools/order/view.js";
export { code as start } from "../scenes/lab/tools/start/view.js";
export { code as structure } from "../scenes/lab/tools/structure/view.js";
export { code as subgroup } from "../scenes/lab/tools/subgroup/view.js";
export { code as views } from "../scenes/lab/tools/views/view.js";
