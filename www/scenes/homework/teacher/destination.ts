// Which assignment new entries belong to.
import { type Assignment, keyOf } from "../assignment.js";
import { isKnown } from "../exercises.js";
import type { Entry } from "./entry.js";
import type { Reading } from "./files.js";
import { handInAt } from "./marks.js";

/** A pasted link may come wrapped, or with a greeting. */
const LINES_OF_A_LINK = 4;

/** With no assignment open, the codes say which it is. A link with no codes opens its own. */
export function destinationOf(
  readings: Reading[],
  open?: Assignment,
): { assignment?: Assignment; isLinkAlone: boolean } {
  const linked = readings.flatMap(({ assignments }) => assignments).filter(isKnown);
  const coming = readings.flatMap(({ entries }) => entries);
  const isLinkAlone =
    linked.length > 0 &&
    coming.length <= LINES_OF_A_LINK &&
    coming.every(({ kind, file }) => kind === "empty" && !file);
  const found = isLinkAlone ? linked.at(-1) : (open ?? commonestIn(coming) ?? linked.at(-1));
  const assignment = linked.find((it) => found && keyOf(it) === keyOf(found)) ?? found;
  return { assignment, isLinkAlone };
}

/** The assignment that most of the codes answer. */
function commonestIn(entries: Entry[]): Assignment | undefined {
  const tally = new Map<string, Assignment[]>();
  for (const entry of entries) {
    const assignment = handInAt(entry).value?.assignment;
    if (assignment) tally.set(keyOf(assignment), [...(tally.get(keyOf(assignment)) ?? []), assignment]);
  }
  return [...tally.values()]
    .sort((one, other) => other.length - one.length)
    .flatMap((all) => all.slice(0, 1))
    .find(isKnown);
}
