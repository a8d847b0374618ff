import { Group, initSync } from "../generated/full.js";
import { fullJobs } from "../wasm/jobs/index.js";
import { serve } from "../wasm/worker.js";

serve(initSync, { Group, jobs: fullJobs });
