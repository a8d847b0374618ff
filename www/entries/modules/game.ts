import * as api from "../../generated/game.js";
import packed from "../../generated/game.wasm.lzma";
import { starter } from "../../wasm/start.js";

export const start = starter(packed, api);
