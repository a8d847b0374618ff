import { adviceJob } from "../engine/jobs/advice.js";
import type { GroupEngine } from "../engine/runtime.js";
import { starter } from "../engine/start.js";
import { loadExtras } from "../extras/load.js";
import init, { advise, Game, Group, readNumber } from "../generated/core.js";
import packed from "../generated/core.wasm.gz";
import workerScript from "../generated/core-worker.txt";
import lecture from "../lesson/lecture.json" with { type: "json" };
import { defineElement } from "./element.js";

const start = starter(packed, init);

async function loadGroups(): Promise<GroupEngine> {
  return { Group, jobs: { advise: adviceJob(advise) }, module: await start(), workerScript };
}

defineElement({
  Game,
  readNumber,
  loadGames: start,
  loadGroups,
  // The fast solver is in the extras. A page that has the script alone gets a slower one.
  loadSolver: () => loadExtras().then((extras) => extras.loadGroups(), loadGroups),
  lecture: () => lecture,
});
