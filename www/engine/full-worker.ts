import { Group, initSync } from "../generated/full.js";
import { fullJobs } from "./jobs/index.js";
import { serve } from "./worker.js";

serve(initSync, { Group, jobs: fullJobs });
