import type * as Api from "../../generated/piles.js";
import glue from "../../generated/piles.js?glue";
import packed from "../../generated/piles.wasm.lzma";
import { starter } from "../../wasm/start.js";
import serving from "../task-worker.ts?script";

export const start = starter(packed, glue<typeof Api>(), `self.api=(${glue})();${serving}`);
