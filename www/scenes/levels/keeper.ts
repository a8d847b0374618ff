import { addHistory, gameStore } from "../../parts/backup/keeper.js";
import type { Keeper } from "../../parts/scene/kind.js";
import { areAlike } from "../../parts/storage/description.js";
import { History } from "../../parts/storage/history.js";
import { loadPart } from "../../wasm/engine.js";
import { Progress } from "./progress.js";
import { raised, readTally } from "./tally.js";

export const keeper: Keeper = async (name, record) => {
  if (name === "progress") {
    await loadPart("solver");
    return new Progress(true, () => {}).add(record);
  }
  // A hint that was taken in either browser was taken.
  const outcome = addHistory(gameStore(name), record, (mine, theirs) => {
    const both = raised(mine.scene, readTally(theirs.scene));
    return areAlike(both, mine.scene) ? mine : new History(both);
  });
  return { ...outcome, works: 0, joined: 0 };
};
