import type * as Api from "../../generated/pictures.js";
import glue from "../../generated/pictures.js?glue";
import packed from "../../generated/pictures.wasm.lzma";
import { starter } from "../../wasm/start.js";
import serving from "../task-worker.ts?script";

export const start = starter(packed, glue<typeof Api>(), `self.api=(${glue})();${serving}`);
