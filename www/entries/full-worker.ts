import * as api from "../generated/full.js";
import { serve } from "../wasm/serve.js";

serve(api);
