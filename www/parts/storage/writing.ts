import { areAlike, type Description } from "./description.js";
import { difference, type History, LONGEST_HISTORY, type Patch } from "./history.js";
import { LONGEST_TEXT } from "./limit.js";

/** Marks a description that came whole from elsewhere, such as a file, and has not been edited. */
export const COPY = { copy: "true" };

type Displaced = (scene: Description, next: Description, back?: Patch) => boolean;

/** How long each history was once it had been thinned. What is left then has to stay. */
const thinnedTo = new WeakMap<History, number>();

/**
 * Makes a change to something that a person writes. Such a history grows shorter by losing repeats,
 * old edits and old copies. It never loses a piece of writing that something else took the place of.
 * `written` picks the writing out of a description that also holds other things.
 */
export function pushKeepingWriting(
  history: History,
  scene: Description,
  written?: (scene: Description) => Description,
): void {
  const isDisplaced: Displaced = written
    ? (one, next) => isMostlyLost(written(one), written(next))
    : isMostlyLost;
  if (areAlike(scene, history.scene)) return;
  const undone = writingAhead(history, scene, isDisplaced);
  history.redo.length = 0;
  history.go("redo", scene);
  if (undone.length > 0) {
    let oldest = scene;
    for (oldest of history.along("undo"));
    for (const piece of undone) {
      // A piece is known by what follows it.
      for (const older of isDisplaced(piece, oldest) ? [piece] : [{ ...oldest, ...COPY }, piece]) {
        history.undo.unshift(difference(oldest, older));
        oldest = older;
      }
    }
  }
  if (lengthOf(history.undo) > LONGEST_HISTORY + (thinnedTo.get(history) ?? 0)) thin(history, isDisplaced);
}

/** What only redo leads to, which a change would otherwise cut off. */
function writingAhead(history: History, coming: Description, isDisplaced: Displaced): Description[] {
  const pieces: Description[] = [];
  let last: Description | undefined;
  let isOtherPiece = false;
  for (const next of history.along("redo")) {
    if (last && isDisplaced(last, next)) pieces.push(last);
    isOtherPiece ||= Boolean(next.copy);
    last = next;
  }
  return last && isDisplaced(last, isOtherPiece ? COPY : coming) ? [...pieces, last] : pieces;
}

function isMostlyLost(scene: Description, next: Description, back = difference(next, scene)): boolean {
  return !scene.copy && (Boolean(next.copy) || lengthOf(back) > lengthOf(scene) / 2);
}

function thin(history: History, isDisplaced: Displaced): void {
  const room = { edits: LONGEST_HISTORY / 2, copies: LONGEST_TEXT };
  const seen = new Set<string>();
  const kept: Patch[] = [];
  let [next, lastKept, index] = [history.scene, history.scene, history.undo.length];
  const keep = (scene: Description, back?: Patch): void => {
    if (areAlike(scene, lastKept)) return;
    kept.push(back && lastKept === next ? back : difference(lastKept, scene));
    lastKept = scene;
  };
  for (const scene of history.along("undo")) {
    const back = history.undo[--index] ?? {};
    let stays: boolean;
    if (scene.copy || index === 0 || isDisplaced(scene, next, back)) {
      const text = JSON.stringify(Object.entries(scene).sort());
      if (scene.copy && !seen.has(text)) room.copies -= lengthOf(scene);
      stays = !seen.has(text) && (!scene.copy || room.copies >= 0);
      seen.add(text);
      if (stays && !scene.copy && !isDisplaced(scene, lastKept)) keep(next);
    } else {
      room.edits -= lengthOf(back);
      stays = room.edits >= 0;
    }
    if (stays || kept.length === 0) keep(scene, back);
    next = scene;
  }
  history.undo.splice(0, history.undo.length, ...kept.reverse());
  thinnedTo.set(history, lengthOf(kept));
}

function lengthOf(data: object): number {
  return JSON.stringify(data).length;
}
