// A scene is its folder and one line here.
export { chart } from "./chart/index.js";
export { daily } from "./daily/index.js";
export { demo } from "./demo/index.js";
export { duel } from "./duel/index.js";
export { euclid } from "./euclid/index.js";
export { exercises } from "./exercises/index.js";
export { figure } from "./figure/index.js";
export { graph } from "./graph/index.js";
export { lab } from "./lab/index.js";
export { lesson } from "./lesson/index.js";
export { levels } from "./levels/index.js";
export { make } from "./make/index.js";
export { play } from "./play/index.js";
export { puzzle } from "./puzzle/index.js";
export { riddle } from "./riddle/index.js";
export { sandpiles } from "./sandpiles/index.js";
export { task } from "./task/index.js";
