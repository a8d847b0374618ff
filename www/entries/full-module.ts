import * as api from "../generated/full.js";
import packed from "../generated/full.wasm.lzma";
import { starter } from "../wasm/start.js";
import workerScript from "./full-worker.ts?script";

export const start = starter(packed, api, workerScript);
