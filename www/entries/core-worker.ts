import { advise, Group, initSync } from "../generated/core.js";
import { adviceJob } from "../wasm/jobs/advice.js";
import { serve } from "../wasm/worker.js";

serve(initSync, { Group, jobs: { advise: adviceJob(advise) } });
