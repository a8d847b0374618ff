import { isDescription, isRecord } from "../../../parts/storage/description.js";

/** What an entry can be. `empty` is a row with no code, and those after it are whole files. */
const KINDS = ["code", "damaged", "empty", "sheet", "workbook", "large", "unreadable"] as const;

/** One thing that was handed in, with where it came from. It is kept as it came, and judged afresh. */
export interface Entry {
  kind: (typeof KINDS)[number];
  /** The code. */
  text?: string;
  /** Absent if it was pasted. */
  file?: string;
  /** From 1, as a spreadsheet or an editor counts. Absent if it is a whole file. */
  row?: number;
  /** The last of several rows with no code. */
  lastRow?: number;
  /** All else in its row. */
  cells: string[];
  /** The line before it, which in a chat names the sender. */
  after?: string;
  /** Those of a sheet from the exercises, by name. */
  answers?: Record<string, string>;
}

export function isEntry(data: unknown): data is Entry {
  if (!isRecord(data)) return false;
  const { kind, text = "", file = "", after = "", row = 1, lastRow = 1, cells, answers = {} } = data;
  return (
    KINDS.some((known) => known === kind) &&
    Array.isArray(cells) &&
    [text, file, after, ...cells].every((it) => typeof it === "string") &&
    [row, lastRow].every(Number.isInteger) &&
    isDescription(answers)
  );
}

/** A later export has another name and may have its rows in another order, so only a whole file is known by name. */
function identityOf({ kind, text, file, row, cells, after, answers }: Entry): string {
  return JSON.stringify([kind, text, row ? "" : file, cells, after, answers]);
}

/** Adds what is new in each source. What one source holds twice is kept twice. */
export function joined(known: readonly Entry[], sources: readonly Entry[][]): Entry[] {
  const all = [...known];
  const held = new Map<string, number>();
  const tally = (counts: Map<string, number>, identity: string): number => {
    counts.set(identity, (counts.get(identity) ?? 0) + 1);
    return counts.get(identity) ?? 0;
  };
  for (const entry of known) tally(held, identityOf(entry));
  for (const source of sources) {
    const seen = new Map<string, number>();
    for (const entry of source) {
      const identity = identityOf(entry);
      if (tally(seen, identity) <= (held.get(identity) ?? 0)) continue;
      tally(held, identity);
      all.push(entry);
    }
  }
  return all;
}
