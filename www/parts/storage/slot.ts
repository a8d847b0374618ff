/** Why a slot's contents could not be used. */
export type SlotProblem = "damaged" | "newer";

/**
 * One versioned JSON record in local storage. What cannot be read is never overwritten, and where
 * storage is blocked or full the page plays on without it.
 */
export class Slot {
  readonly key: string;
  problem?: SlotProblem;
  /** False after a write that did not reach storage. */
  upToDate = true;
  /** Whether that was for lack of room. */
  full = false;
  private writable = true;
  private seen?: string | null;

  constructor(
    name: string,
    private readonly version: number,
  ) {
    this.key = `ten-steps:${name}`;
  }

  get changedElsewhere(): boolean {
    return attempt(() => localStorage.getItem(this.key)) !== this.seen;
  }

  /** The record as `interpret` reads it. If that throws, the record is moved aside. */
  read<T>(interpret: (record: Record<string, unknown>) => T): T | undefined {
    const stored = attempt(() => localStorage.getItem(this.key));
    this.seen = stored;
    if (stored === null || stored === undefined) return undefined;
    try {
      const record = JSON.parse(stored);
      if (Number.isInteger(record.version) && record.version > this.version) {
        this.problem = "newer";
        this.writable = false;
        return undefined;
      }
      if (record.version !== this.version) throw new Error("no version");
      return interpret(record);
    } catch {
      this.problem = "damaged";
      this.writable = this.moveAside(stored);
      return undefined;
    }
  }

  write(record: object): void {
    // Another tab, perhaps of a newer release, may have written since.
    if (this.writable && this.changedElsewhere) this.read(() => undefined);
    this.upToDate = this.full = false;
    try {
      if (!this.writable) return;
      const text = JSON.stringify({ version: this.version, ...record });
      localStorage.setItem(this.key, text);
      [this.seen, this.upToDate] = [text, true];
    } catch (error) {
      this.full = error instanceof DOMException && error.name === "QuotaExceededError";
    }
  }

  private moveAside(stored: string): boolean {
    const moved = attempt(() => {
      let copy = 1;
      while (localStorage.getItem(`${this.key}:unreadable:${copy}`) !== null) copy++;
      localStorage.setItem(`${this.key}:unreadable:${copy}`, stored);
      localStorage.removeItem(this.key);
      return true;
    });
    return moved ?? false;
  }
}

function attempt<T>(useStorage: () => T): T | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}
