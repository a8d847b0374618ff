import type * as Api from "../../generated/core.js";
import glue from "../../generated/core.js?glue";
import packed from "../../generated/core.wasm.lzma";
import { starter } from "../../wasm/start.js";
import serving from "../task-worker.ts?script";

export const start = starter(packed, glue<typeof Api>(), `self.api=(${glue})();${serving}`);
