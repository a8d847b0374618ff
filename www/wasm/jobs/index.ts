import { advise } from "../../generated/full.js";
import { adviceJob } from "./advice.js";
import { stabilizeJob, tourJob } from "./graph.js";
import { drawJob, pngJob } from "./sandpiles.js";

export const fullJobs = {
  advise: adviceJob(advise),
  draw: drawJob,
  png: pngJob,
  tour: tourJob,
  stabilize: stabilizeJob,
};
