import { Group, initSync } from "../generated/full.js";
import { serve } from "./worker.js";

serve(initSync, Group);
