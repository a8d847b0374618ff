import { among, type Description, isDescription } from "../../parts/storage/description.js";
import { BOARD } from "../../parts/workbench/attributes.js";
import { TOOLS } from "./toolbox.js";

/** Tells one board with its clicks from another, in a few letters. */
function markOf({ size, start, clicks }: Description): string {
  let hash = 0;
  for (const letter of [size, start, clicks].join("|"))
    hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
  return hash.toString(36);
}

/**
 * What was last chosen and done in the tools that are not in use, so that a typed table is there on
 * return. Work is kept with a mark, `on`, of the board that it was done on, and comes out on no other.
 */
export class Drawer {
  private readonly kept = new Map<string, Description>();

  /** Empty while it holds nothing. */
  get text(): string {
    return this.kept.size > 0 ? JSON.stringify(Object.fromEntries(this.kept)) : "";
  }

  /** Takes a tool's part of a description. Work on another board stays until there is newer. */
  put(name: string, description: Description): void {
    const { choices, work = [] } = TOOLS[name] ?? {};
    const done = among(work, description);
    const marked =
      Object.keys(done).length > 0
        ? { ...done, on: description.on ?? markOf(description) }
        : among([...work, "on"], this.kept.get(name));
    this.keep(name, { ...among(choices, description), ...marked });
  }

  /** Adds what a record of another time or another tab holds. Work with no mark is of the record's board. */
  merge(record: Description): void {
    const given = Object(JSON.parse(record.tools ?? "{}"));
    for (const name of Object.keys(TOOLS))
      if (isDescription(given[name])) this.put(name, { ...among(BOARD, record), ...given[name] });
  }

  take(name: string, board: Description): Description {
    const { choices, work = [] } = TOOLS[name] ?? {};
    const { on, ...kept } = this.kept.get(name) ?? {};
    const isElsewhere = on !== undefined && on !== markOf(board);
    this.keep(name, isElsewhere ? { ...among(work, kept), on } : {});
    return isElsewhere ? among(choices, kept) : kept;
  }

  private keep(name: string, entry: Description): void {
    if (Object.keys(entry).length > 0) this.kept.set(name, entry);
    else this.kept.delete(name);
  }
}
