import { starter } from "../engine/start.js";
import init, { Game, Group } from "../generated/core.js";
import packed from "../generated/core.wasm.gz";
import workerScript from "../generated/core-worker.txt";
import { defineElement } from "./element.js";

const start = starter(packed, init);

defineElement({
  Game,
  loadGames: start,
  loadGroups: async () => ({ Group, module: await start(), workerScript }),
});
