import { pacer } from "../../parts/backup/pacer.js";
import type { Keeper } from "../../parts/scene/kind.js";
import { isDescription } from "../../parts/storage/description.js";
import { Slot, type Stored } from "../../parts/storage/slot.js";
import { engine, loadPart, using } from "../../wasm/engine.js";
import { answerOf, type Problem } from "../../wasm/problem.js";
import { refuse } from "./strings.js";

const PUZZLES_VERSION = 1;

/** All that a puzzle is made from. */
export interface Draft {
  start: string;
  cells?: string;
  clicks: string;
  send: string;
}

/** A puzzle that was sent, under its level's name. */
export interface Made extends Draft {
  level: string;
}

/** The engine's level for a draft, to be freed by the caller. */
export function levelOf({ start, clicks, send, cells }: Draft) {
  return engine.solver.Level.make(start, clicks, send === "riddle", cells);
}

function isMade(data: unknown): data is Made {
  return isDescription(data) && ["level", "start", "clicks", "send"].every((name) => data[name]);
}

function entriesIn({ puzzles }: Stored): unknown[] {
  if (!Array.isArray(puzzles)) throw refuse("NotPuzzles");
  return puzzles;
}

/** A person's puzzles, the newest first. Every change starts from what is stored, so tabs lose nothing. */
export class Collection {
  puzzles: Made[] = [];
  readonly slot?: Slot;

  constructor(isSaved: boolean, notify: (problem: Problem) => void) {
    if (isSaved)
      this.slot = new Slot("puzzles", {
        version: PUZZLES_VERSION,
        onTrouble: (trouble) => notify(refuse(trouble === "damaged" ? "damagedPuzzles" : "unsavedPuzzles")),
      });
    this.refresh();
  }

  refresh(): void {
    if (!this.slot?.changedElsewhere) return;
    const read = this.slot.read((record) => {
      const entries = entriesIn(record);
      if (!entries.every(isMade)) throw refuse("NotPuzzles");
      return entries;
    });
    this.puzzles = read ?? [];
  }

  /** Puts those that are new at a place in the list, and says how many they were. */
  add(puzzles: Made[], at = 0): number {
    this.refresh();
    const names = new Set(this.puzzles.map(({ level }) => level));
    const added = puzzles.filter(({ level }) => !names.has(level) && names.add(level));
    if (added.length > 0 || this.slot?.isUnsaved)
      this.save([...this.puzzles.slice(0, at), ...added, ...this.puzzles.slice(at)]);
    return added.length;
  }

  remove(name: string): void {
    this.refresh();
    this.save(this.puzzles.filter(({ level }) => level !== name));
  }

  private save(puzzles: Made[]): void {
    this.puzzles = puzzles;
    this.slot?.write({ puzzles });
  }
}

/** Each puzzle of a back-up is made again, and must come to the name that it claims. */
export const keeper: Keeper = async (_, record) => {
  if (record.version > PUZZLES_VERSION) throw refuse("NewerPuzzles");
  await loadPart("solver");
  const sound: Made[] = [];
  const leftOut: Problem[] = [];
  const breathe = pacer();
  for (const [index, entry] of entriesIn(record).entries()) {
    const level = isMade(entry) && answerOf(() => levelOf(entry)).value;
    if (level && using(level, (it) => it.info().name) === entry.level) sound.push(entry);
    else leftOut.push(refuse("BadPuzzle", index + 1));
    await breathe();
  }
  const collection = new Collection(true, () => {});
  const works = collection.add(sound, Number.POSITIVE_INFINITY);
  return { works, leftOut, unsaved: collection.slot?.failure !== undefined };
};
