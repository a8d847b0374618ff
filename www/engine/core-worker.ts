import { Group, initSync } from "../generated/core.js";
import { serve } from "./worker.js";

serve(initSync, Group);
