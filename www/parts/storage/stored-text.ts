import type { Description } from "./description.js";

/** Whether it has a graph or a table, which are the texts that can have several readings. */
export function hasRows(scene: Description): boolean {
  return Object.keys(scene).some((name) => /^(graph|counts)(\.z)?$/.test(name));
}

/** Links of version 1 and lessons up to version 2 give ambiguous text one fixed reading, and keep it. */
export function withFixedReading(scene: Description): Description {
  return hasRows(scene) ? { stored: "true", ...scene } : scene;
}
