import * as api from "../generated/core.js";
import packed from "../generated/core.wasm.lzma";
import { starter } from "../wasm/start.js";
import workerScript from "./core-worker.ts?script";

export const start = starter(packed, api, workerScript);
