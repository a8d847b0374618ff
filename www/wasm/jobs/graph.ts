import { stabilize, tour } from "../../generated/full.js";
import type { JobRunner } from "../worker.js";

export interface PileQuestion {
  graph: string;
  chips: string;
}

export const tourJob: JobRunner = (question: PileQuestion) => tour(question);

export const stabilizeJob: JobRunner = (question: PileQuestion) => stabilize(question);
