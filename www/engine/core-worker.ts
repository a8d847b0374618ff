import { advise, Group, initSync } from "../generated/core.js";
import { adviceJob } from "./jobs/advice.js";
import { serve } from "./worker.js";

serve(initSync, { Group, jobs: { advise: adviceJob(advise) } });
