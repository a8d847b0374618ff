import type { Problem } from "../../wasm/problem.js";
import type { Description } from "./description.js";
import type { History } from "./history.js";
import { readSave, SAVE_VERSION } from "./saved-game.js";
import { Slot, type Trouble } from "./slot.js";
import { gameTrouble } from "./strings.js";
import { type Store, Work } from "./work.js";

export interface Filing {
  /** Whether a save of version 1, which had one slot for the whole shelf, is this work. */
  inherits?(scene: Description): boolean;
  /** What to go on from while the record of this name is missing. */
  recover?(record: string): History | undefined;
  forTab?: boolean;
  push?: Store["push"];
}

/** Where one element keeps its work: one piece for each board, level or date. Without a name, nothing is stored. */
export class Shelf {
  private readonly works = new Map<string, Work>();

  constructor(
    readonly name?: string,
    private readonly notify?: (problem: Problem) => void,
  ) {}

  work(label: string, { inherits, recover, forTab, push }: Filing = {}): Work {
    let work = this.works.get(label);
    work?.refresh();
    const { name } = this;
    const record = label === name ? name : `${name}/${label}`;
    work ??= new Work(
      name === undefined
        ? undefined
        : {
            slot: this.slot(record, forTab),
            read: readSave,
            write: (history) => history,
            push,
            inherited: () => {
              const old = inherits && label !== name ? this.oldSave() : undefined;
              return old && inherits?.(old.scene) ? old : recover?.(`game:${record}`);
            },
          },
    );
    this.works.set(label, work);
    return work;
  }

  /** It is only ever read, because which work it is shows only when that work is opened. */
  oldSave(): History | undefined {
    if (this.name === undefined) return undefined;
    return this.slot(this.name).read((record) => (record.version === 1 ? readSave(record) : undefined));
  }

  private slot(name: string, forTab?: boolean): Slot {
    const onTrouble = (trouble: Trouble): void => this.notify?.(gameTrouble(trouble));
    return new Slot(`game:${name}`, { version: SAVE_VERSION, onTrouble, forTab });
  }
}

/** A label for work that grew from these attributes, so that two figures on a page do not share it. */
export function labelOf(mode: string, attributes: Description): string {
  const query = new URLSearchParams(attributes);
  query.delete("mode");
  query.sort();
  return [mode, String(query)].filter(Boolean).join("?");
}
