import { adviceJob } from "../engine/advice-job.js";
import { starter } from "../engine/start.js";
import init, { advise, Game, Group } from "../generated/core.js";
import packed from "../generated/core.wasm.gz";
import workerScript from "../generated/core-worker.txt";
import lecture from "../lesson/lecture.json" with { type: "json" };
import { defineElement } from "./element.js";

const start = starter(packed, init);

defineElement({
  Game,
  loadGames: start,
  loadGroups: async () => ({
    Group,
    jobs: { advise: adviceJob(advise) },
    module: await start(),
    workerScript,
  }),
  lecture: () => lecture,
});
