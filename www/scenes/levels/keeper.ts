import type { Keeper } from "../../parts/scene/kind.js";
import { loadPart } from "../../wasm/engine.js";
import { Progress } from "./progress.js";

export const keeper: Keeper = async (_name, record) => {
  await loadPart("solver");
  return new Progress(true, () => {}).add(record);
};
