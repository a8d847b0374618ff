import { areAlike, type Description, isDescription } from "./description.js";

/** For each field that differs: null if it goes, or else how much text gives way to what, and where. */
export type Patch = Record<string, [at: number, removed: number, added: string] | null>;

export type Way = "undo" | "redo";

/** In characters. Storage holds about five million for the whole site. */
export const LONGEST_HISTORY = 400_000;

/** A description with the way back through its changes and the way forward again. Each way has its nearest step last. */
export class History {
  constructor(
    public scene: Description,
    readonly undo: Patch[] = [],
    readonly redo: Patch[] = [],
  ) {}

  /** Throws if a stored record is not one. */
  static read({ scene, undo, redo }: Record<string, unknown>): History {
    if (!isDescription(scene) || !isPatches(undo) || !isPatches(redo)) throw new Error("not a history");
    return new History(scene, [...undo], [...redo]);
  }

  /** The descriptions that lie one way, nearest first. */
  *along(way: Way): Generator<Description, undefined> {
    let { scene } = this;
    for (let index = this[way].length - 1; index >= 0; index--) {
      scene = patched(scene, this[way][index] ?? {});
      yield scene;
    }
  }

  /** Makes a change that can be undone. */
  push(scene: Description): void {
    if (areAlike(scene, this.scene)) return;
    this.redo.length = 0;
    this.go("redo", scene);
    // The latest step stays however large it is, since it may be all that stands between someone and a loss.
    while (this.undo.length > 1 && JSON.stringify(this.undo).length > LONGEST_HISTORY)
      this.undo.splice(0, Math.ceil(this.undo.length / 10));
  }

  /** Makes a change that is no step of its own. */
  amend(scene: Description): void {
    for (const patches of [this.undo, this.redo]) {
      const nearest = patches.pop();
      if (nearest) patches.push(difference(scene, patched(this.scene, nearest)));
    }
    this.scene = scene;
  }

  /** Takes a step one way and arrives at `scene`, even where no step is recorded. */
  go(way: Way, scene: Description): void {
    this[way === "undo" ? "redo" : "undo"].push(difference(scene, this.scene));
    const step = this[way].pop();
    if (step) this.scene = patched(this.scene, step);
    const further = this[way].pop();
    if (further) this[way].push(difference(scene, patched(this.scene, further)));
    this.scene = scene;
  }
}

export function difference(from: Description, to: Description): Patch {
  const patch: Patch = {};
  for (const name of Object.keys({ ...from, ...to })) {
    const [before = "", after] = [from[name], to[name]];
    if (from[name] === after) continue;
    if (after === undefined) {
      patch[name] = null;
      continue;
    }
    const shorter = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < shorter && before[head] === after[head]) head++;
    while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
    patch[name] = [head, before.length - head - tail, after.slice(head, after.length - tail)];
  }
  return patch;
}

function patched(scene: Description, patch: Patch): Description {
  const result = { ...scene };
  for (const [name, edit] of Object.entries(patch)) {
    const text = String(scene[name] ?? "");
    if (edit) result[name] = text.slice(0, edit[0]) + edit[2] + text.slice(edit[0] + edit[1]);
    else delete result[name];
  }
  return result;
}

function isPatches(data: unknown): data is Patch[] {
  const isEdit = (edit: unknown): boolean =>
    edit === null ||
    (Array.isArray(edit) && edit.map((part) => typeof part).join() === "number,number,string");
  return (
    Array.isArray(data) &&
    data.every((patch) => typeof patch === "object" && patch !== null && Object.values(patch).every(isEdit))
  );
}
