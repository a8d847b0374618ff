import * as api from "../generated/solver.js";
import packed from "../generated/solver.wasm.lzma";
import { starter } from "../wasm/start.js";
import workerScript from "./solver-worker.ts?script";

export const start = starter(packed, api, workerScript);
