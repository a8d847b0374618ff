import { serve } from "../engine/worker.js";
import { Group, initSync } from "../generated/full.js";
import { fullJobs } from "./jobs.js";

serve(initSync, { Group, jobs: fullJobs });
