import type { GroupEngine } from "../engine/runtime.js";
import { starter } from "../engine/start.js";
import init, { Group } from "../generated/full.js";
import packed from "../generated/full.wasm.gz";
import workerScript from "../generated/full-worker.txt";
import { fullJobs } from "./jobs.js";

const start = starter(packed, init);

/** Starts the full wasm module, which everything in the extras uses. */
export async function loadEngine(): Promise<GroupEngine> {
  return { Group, jobs: fullJobs, module: await start(), workerScript };
}
