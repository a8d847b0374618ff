import { advise, initSync } from "../generated/solver.js";
import { serve } from "../wasm/serve.js";

serve({ initSync, advise });
