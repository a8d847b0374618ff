import type * as Api from "../../generated/algebra.js";
import glue from "../../generated/algebra.js?glue";
import packed from "../../generated/algebra.wasm.lzma";
import { starter } from "../../wasm/start.js";
import serving from "../task-worker.ts?script";

export const start = starter(packed, glue<typeof Api>(), `self.api=(${glue})();${serving}`);
