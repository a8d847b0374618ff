import { advise, Group, initSync } from "../generated/core.js";
import { serve } from "../wasm/serve.js";

serve({ initSync, advise, Group });
