import { adviceJob } from "../engine/advice-job.js";
import { advise } from "../generated/full.js";
import { stabilizeJob, tourJob } from "../graph/jobs.js";
import { drawJob, pngJob } from "../sandpiles/jobs.js";

export const fullJobs = {
  advise: adviceJob(advise),
  draw: drawJob,
  png: pngJob,
  tour: tourJob,
  stabilize: stabilizeJob,
};
