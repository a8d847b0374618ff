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
  private writable = true;

  constructor(
    name: string,
    private readonly version: number,
  ) {
    this.key = `ten-steps:${name}`;
  }

  /** The record as `interpret` reads it. If that throws, the record is moved aside. */
  read<T>(interpret: (record: Record<string, unknown>) => T): T | undefined {
    const stored = attempt(() => localStorage.getItem(this.key));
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
    const store = (): boolean => {
      localStorage.setItem(this.key, JSON.stringify({ version: this.version, ...record }));
      return true;
    };
    this.upToDate = this.writable && attempt(store) === true;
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
