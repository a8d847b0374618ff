import { answerOf } from "../../wasm/problem.js";
import type { History } from "../storage/history.js";
import { readSave, SAVE_VERSION } from "../storage/saved-game.js";
import { Slot, type Stored } from "../storage/slot.js";
import type { Store } from "../storage/work.js";
import { joined } from "./join.js";
import type { Outcome } from "./outcome.js";
import { refuse } from "./strings.js";

export function gameStore(name: string): Store {
  const slot = new Slot(name, { version: SAVE_VERSION, onTrouble() {} });
  return { slot, read: readSave, write: (history) => history };
}

/** Adds work that has an undo history. `join` gives back `mine` itself if the other adds nothing. */
export function addHistory(
  { slot, read, write, inherited }: Store,
  record: Stored,
  join: (mine: History, theirs: History) => History = joined,
): Partial<Outcome> {
  if (record.version > slot.version) throw refuse("NewerRecord");
  const theirs = answerOf(() => read(record)).value;
  if (!theirs) throw refuse("DamagedRecord");
  const mine = slot.read(read) ?? inherited?.();
  const both = mine ? join(mine, theirs) : theirs;
  if (both === mine && !slot.isUnsaved) return {};
  const unsaved = save(slot, mine ? write(both) : record);
  // A record with no steps only notes a choice, such as the riddle that was dealt.
  const isBehindUndo = both !== mine && both !== theirs && theirs.undo.length > 0;
  return { works: Number(both !== mine), joined: Number(isBehindUndo), unsaved };
}

/** Says whether storage refused it. */
export function save(slot: Slot, record: object): boolean {
  slot.write(record);
  if (slot.failure === "newer") throw refuse("NewerHere");
  return slot.failure !== undefined;
}
