// What a form's own columns say against the codes in them.
import { plainId } from "../assignment.js";
import type { Entry } from "./entry.js";

type Signed = { id: string; entry: Entry };

/** A spreadsheet may have dropped an ID's zeros. */
function namesItsOwner({ id, entry }: Signed): boolean {
  return entry.cells.map(plainId).some((cell) => cell === id || cell === id.replace(/^0+/, ""));
}

/** Rows that lack their code's ID, in a form that asks for IDs: one where most rows have theirs. */
export function underOtherIds<Hand extends Signed>(hands: Hand[]): Hand[] {
  const rows = hands.filter(({ entry }) => entry.cells.length > 0);
  const balance = new Map<string | undefined, number>();
  const strangers = rows.filter((hand) => {
    const isOwn = namesItsOwner(hand);
    balance.set(hand.entry.file, (balance.get(hand.entry.file) ?? 0) + (isOwn ? 1 : -1));
    return !isOwn;
  });
  return strangers.filter(({ entry }) => (balance.get(entry.file) ?? 0) > 0);
}

/** Somebody's row of a form, as against a heading or a line of a chat. */
export const isFormRow = ({ cells, row = 1 }: Entry): boolean => cells.length > 1 && row > 1;

/** Files whose words were not Unicode. Their codes are ASCII, and read all the same. */
export function garbledFiles(entries: Entry[]): string[] {
  const garbled = entries.filter(({ cells }) => cells.some((cell) => cell.includes("\ufffd")));
  return [...new Set(garbled.flatMap(({ file }) => file ?? []))];
}
