import type { JobRunner } from "../engine/worker.js";
import { stabilize, tour } from "../generated/full.js";

export interface PileQuestion {
  graph: string;
  chips: string;
}

export const tourJob: JobRunner = (question: PileQuestion) => tour(question);

export const stabilizeJob: JobRunner = (question: PileQuestion) => stabilize(question);
