import { defineElement } from "../element/element.js";
import { loadExtras } from "../extras/load.js";
import init, { advise, Game, Group, readNumber } from "../generated/core.js";
import packed from "../generated/core.wasm.gz";
import workerScript from "../generated/core-worker.txt";
import lecture from "../scenes/lesson/lecture.json" with { type: "json" };
import { adviceJob } from "../wasm/jobs/advice.js";
import type { GroupEngine } from "../wasm/runtime.js";
import { starter } from "../wasm/start.js";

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
