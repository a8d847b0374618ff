import type * as Api from "../../generated/graph.js";
import glue from "../../generated/graph.js?glue";
import packed from "../../generated/graph.wasm.lzma";
import { starter } from "../../wasm/start.js";
import serving from "../task-worker.ts?script";

export const start = starter(packed, glue<typeof Api>(), `self.api=(${glue})();${serving}`);
