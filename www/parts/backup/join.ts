import type { Description } from "../storage/description.js";
import { History } from "../storage/history.js";

/**
 * One history from which every state of both can be reached. It is `mine` if that has them all,
 * and `theirs` if that went on from it. Otherwise mine stays on the board, and theirs is an undo away.
 */
export function joined(mine: History, theirs: History): History {
  if (JSON.stringify(mine) === JSON.stringify(theirs)) return mine;
  const [myPast, theirPast] = [pastOf(mine), pastOf(theirs)];
  const known = new Set([...myPast, ...Array.from(mine.along("redo"), printOf)]);
  const isKnown = (print: string): boolean => known.has(print);
  if (theirPast.every(isKnown) && Array.from(theirs.along("redo"), printOf).every(isKnown)) return mine;
  if (mine.redo.length === 0 && myPast.every((print, step) => print === theirPast[step])) return theirs;

  const both = new History(mine.scene, [...mine.undo]);
  for (const scene of statesOf(theirs)) {
    const print = printOf(scene);
    if (!known.has(print) && print !== theirPast.at(-1)) both.go("redo", scene);
  }
  if (theirPast.at(-1) !== myPast.at(-1)) both.go("redo", theirs.scene);
  both.go("redo", mine.scene);
  return new History(mine.scene, both.undo, [...mine.redo]);
}

/** Every state, from the first to the furthest redo. */
function* statesOf(history: History): Generator<Description> {
  const rewound = new History(history.scene, [...history.undo], [...history.redo]);
  for (const earlier of history.along("undo")) rewound.go("undo", earlier);
  yield rewound.scene;
  yield* rewound.along("redo");
}

function pastOf(history: History): string[] {
  return [printOf(history.scene), ...Array.from(history.along("undo"), printOf)].reverse();
}

/** Stands for a description, since a long history of a long lesson would not fit in memory. */
function printOf(scene: Description): string {
  const text = JSON.stringify(scene, Object.keys(scene).sort());
  let [one, other] = [0x811c9dc5, 0];
  for (let at = 0; at < text.length; at++) {
    one = Math.imul(one ^ text.charCodeAt(at), 0x01000193);
    other = Math.imul(other + text.charCodeAt(at), 0x5bd1e995) ^ (other >>> 15);
  }
  return [text.length, one, other].join();
}
