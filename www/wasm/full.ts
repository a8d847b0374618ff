import init, { Group } from "../generated/full.js";
import packed from "../generated/full.wasm.gz";
import workerScript from "../generated/full-worker.txt";
import { fullJobs } from "./jobs/index.js";
import type { GroupEngine } from "./runtime.js";
import { starter } from "./start.js";

const start = starter(packed, init);

/** Starts the full wasm module, which everything in the extras uses. */
export async function loadEngine(): Promise<GroupEngine> {
  return { Group, jobs: fullJobs, module: await start(), workerScript };
}
