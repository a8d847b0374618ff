import { serve } from "../wasm/serve.js";

/** Each module puts its own glue before this script. */
declare const api: Parameters<typeof serve>[0];

serve(api);
