import { advise } from "../generated/full.js";
import { adviceJob } from "./advice-job.js";

export const fullJobs = { advise: adviceJob(advise) };
