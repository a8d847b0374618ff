import { loadPart } from "../../wasm/engine.js";
import { problemOf } from "../../wasm/problem.js";
import type { Keeper, SceneKind } from "../scene/kind.js";
import { areAlike } from "../storage/description.js";
import { readSave } from "../storage/saved-game.js";
import { Slot, type Stored } from "../storage/slot.js";
import { readBackup } from "./file.js";
import { addHistory, gameStore, save } from "./keeper.js";
import type { Outcome } from "./outcome.js";
import { pacer } from "./pacer.js";
import { refuse } from "./strings.js";

/** Adds a back-up or a progress file to what is stored, and has the scenes on the page take it in. */
export async function restore(text: string, kinds: readonly SceneKind[]): Promise<Outcome> {
  const outcome: Outcome = { results: 0, works: 0, joined: 0, leftOut: [], unsaved: false };
  const keeperOf = keepersAmong(kinds);
  const breathe = pacer();
  // If room runs out, results and lessons have had it first.
  const records = readBackup(text).sort(([one], [other]) => Number(isGame(one)) - Number(isGame(other)));
  await loadPart("game");
  for (const [name, record] of records) {
    try {
      const { version } = Object(record);
      if (!Number.isInteger(version) || version < 1) throw refuse("DamagedRecord");
      const added = await (await keeperOf(name))(name, record as Stored, kinds);
      for (const count of ["results", "works", "joined"] as const) outcome[count] += added[count] ?? 0;
      outcome.leftOut = outcome.leftOut.concat(added.leftOut ?? []);
      outcome.unsaved ||= added.unsaved === true;
    } catch (error) {
      outcome.leftOut.push(refuse("LeftOut", name.replace(/^game:/, "").slice(0, 60), problemOf(error)));
    }
    await breathe();
  }
  // Browsers tell only the other tabs.
  dispatchEvent(new StorageEvent("storage", { key: "ten-steps:" }));
  return outcome;
}

function isGame(name: string): boolean {
  return name.startsWith("game:");
}

function keepersAmong(kinds: readonly SceneKind[]): (name: string) => Keeper | Promise<Keeper> {
  const loaded = new Map<SceneKind, Promise<Keeper>>();
  return (name) => {
    const kind = kinds.find(({ keeps }) => keeps?.records.test(name));
    if (!kind?.keeps) return isGame(name) ? addGame : addPreferences;
    const keeper = loaded.get(kind) ?? kind.keeps.load();
    loaded.set(kind, keeper);
    return keeper;
  };
}

/** A save of version 1 serves a whole shelf, and belongs to whichever board it fits. */
function addGame(name: string, record: Stored): Partial<Outcome> {
  const store = gameStore(name);
  const oldSave = (shelf: string): Stored | undefined =>
    gameStore(shelf).slot.read((kept) => (kept.version === 1 ? kept : undefined));
  const [shelf = name] = name.split("/");
  const old = oldSave(shelf);
  if (!old) return addHistory(store, record);
  if (record.version === 1 && JSON.stringify(old) !== JSON.stringify(record)) throw refuse("KeptHere");
  const inherited = gameStore(shelf).slot.read(readSave);
  const fits = inherited && areAlike(inherited.scene, Object(record.scene), ["size", "start", "steps"]);
  return addHistory({ ...store, inherited: () => (fits ? inherited : undefined) }, record);
}

/** What has been chosen here stays, and the rest is filled in. */
function addPreferences(name: string, record: Stored): Partial<Outcome> {
  if (name !== "preferences") throw refuse("UnknownRecord");
  const slot = new Slot(name, { version: 1, onTrouble() {} });
  if (record.version > slot.version) throw refuse("NewerRecord");
  const mine: Stored = slot.read((kept) => kept) ?? { version: slot.version };
  const fields = Object.keys(record);
  const isNews = fields.some((field) => !(field in mine));
  const differs = fields.some((field) => field in mine && mine[field] !== record[field]);
  return {
    works: Number(isNews),
    leftOut: differs ? [refuse("PreferencesKept")] : [],
    unsaved: (isNews || slot.isUnsaved) && save(slot, { ...record, ...mine }),
  };
}
