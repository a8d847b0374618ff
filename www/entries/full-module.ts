import type * as Api from "../generated/full.js";
import glue from "../generated/full.js?glue";
import packed from "../generated/full.wasm.lzma";
import { starter } from "../wasm/start.js";
import serving from "./task-worker.ts?script";

export const start = starter(packed, glue<typeof Api>(), `self.api=(${glue})();${serving}`);
