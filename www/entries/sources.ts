// Every module starts with this, so it is not worth a request of its own.
import "../wasm/start.js";
import { useSources } from "../wasm/engine.js";

useSources({
  game: () => import("./modules/game.js"),
  core: () => import("./modules/core.js"),
  algebra: () => import("./modules/algebra.js"),
  solver: () => import("./modules/solver.js"),
  graph: () => import("./modules/graph.js"),
  piles: () => import("./modules/piles.js"),
  pictures: () => import("./modules/pictures.js"),
});
