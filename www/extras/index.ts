import { starter } from "../engine/start.js";
import init, { Group } from "../generated/full.js";
import packed from "../generated/full.wasm.gz";
import workerScript from "../generated/full-worker.txt";
import { openBuilder } from "../share/builder.js";
import { EXTRAS, registry } from "./load.js";

const start = starter(packed, init);

registry[EXTRAS] ??= {
  loadGroups: async () => ({ Group, module: await start(), workerScript }),
  share: (request) => start().then(() => openBuilder(request)),
};
