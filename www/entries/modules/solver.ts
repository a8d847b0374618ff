import type * as Api from "../../generated/solver.js";
import glue from "../../generated/solver.js?glue";
import packed from "../../generated/solver.wasm.lzma";
import { starter } from "../../wasm/start.js";
import serving from "../task-worker.ts?script";

export const start = starter(packed, glue<typeof Api>(), `self.api=(${glue})();${serving}`);
