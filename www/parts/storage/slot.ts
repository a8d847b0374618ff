/** Why a record could not be read or written. */
export type Trouble = "damaged" | "newer" | "full" | "blocked";

export type Stored = Record<string, unknown> & { version: number };

export interface SlotOptions {
  /** The latest version, which is the one written. */
  version: number;
  /** Hears of each trouble once, until a write succeeds. */
  onTrouble(trouble: Trouble): void;
  /** Keeps it only as long as the tab is open. */
  forTab?: boolean;
}

/** What storage refused, with what it held then. It stands in for the record until the page closes. */
const refused = new Map<string, { text: string; over: string | null }>();

const PREFIX = "ten-steps:";

/** The text of every record in local storage, by its name, with those that storage refused. */
export function keptRecords(): Map<string, string> {
  let stored: Record<string, string> = {};
  try {
    stored = { ...localStorage };
  } catch {
    // Where storage is blocked, the page holds all that there is.
  }
  for (const [key, { text, over }] of refused) if (over === (stored[key] ?? null)) stored[key] = text;
  const ours = Object.entries(stored).filter(([key]) => key.startsWith(PREFIX));
  return new Map(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
}

/** One versioned JSON record in the browser's storage. What cannot be read is never overwritten. */
export class Slot {
  /** Why the last write did not reach storage, if it did not. */
  failure?: Trouble;
  private readonly key: string;
  private seen?: string | null;
  private lock?: Trouble;
  private told?: Trouble;

  constructor(
    name: string,
    private readonly options: SlotOptions,
  ) {
    this.key = PREFIX + name;
  }

  get version(): number {
    return this.options.version;
  }

  /** Whether the record is waiting for room in storage. */
  get isUnsaved(): boolean {
    return this.text() !== this.stored();
  }

  get changedElsewhere(): boolean {
    return this.text() !== this.seen;
  }

  /** The record as `interpret` reads it. If that throws, the record is set aside. */
  read<T>(interpret: (record: Stored) => T): T | undefined {
    this.seen = this.text();
    this.lock = undefined;
    if (this.seen === null) return undefined;
    try {
      const record = JSON.parse(this.seen);
      if (!Number.isInteger(record.version) || record.version < 1) throw new Error("no version");
      if (record.version <= this.options.version) return interpret(record);
      this.lock = "newer";
      this.tell("newer");
    } catch {
      this.setAside();
    }
    return undefined;
  }

  write(record: object): void {
    // Another tab, perhaps of a newer release, may have written since.
    if (this.changedElsewhere) this.read(() => undefined);
    const text = JSON.stringify({ version: this.options.version, ...record });
    this.failure = this.lock ?? this.attempt((storage) => storage.setItem(this.key, text));
    if (!this.failure) {
      refused.delete(this.key);
      [this.seen, this.told] = [text, undefined];
      return;
    }
    // A record that must be left alone has to be found again by whoever opens it next.
    if (!this.lock) refused.set(this.key, { text, over: this.stored() });
    this.seen = this.text();
    this.tell(this.failure);
  }

  /** Moves a record that cannot be used to a key of its own, unless a copy is there already. */
  setAside(): void {
    const text = this.stored();
    refused.delete(this.key);
    this.lock = this.attempt((storage) => {
      const prefix = `${this.key}:unreadable:`;
      const copies = new Set<string | null>();
      for (const key of Object.keys(storage)
        .filter((key) => key.startsWith(prefix))
        .sort()) {
        const copy = storage.getItem(key);
        if (copies.has(copy)) storage.removeItem(key);
        copies.add(copy);
      }
      let free = 1;
      while (storage.getItem(prefix + free) !== null) free++;
      if (text !== null && !copies.has(text)) storage.setItem(prefix + free, text);
      storage.removeItem(this.key);
    });
    this.seen = this.text();
    this.tell("damaged");
  }

  private text(): string | null {
    const [stored, unsaved] = [this.stored(), refused.get(this.key)];
    return unsaved && unsaved.over === stored ? unsaved.text : stored;
  }

  private stored(): string | null {
    let text: string | null = null;
    this.attempt((storage) => {
      text = storage.getItem(this.key);
    });
    return text;
  }

  private attempt(use: (storage: Storage) => void): Trouble | undefined {
    try {
      use(this.options.forTab ? sessionStorage : localStorage);
      return undefined;
    } catch (error) {
      return Object(error).name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  private tell(trouble: Trouble): void {
    if (trouble !== this.told) this.options.onTrouble(trouble);
    this.told = trouble;
  }
}
