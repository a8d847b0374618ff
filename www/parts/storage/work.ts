import { answerOf } from "../../wasm/problem.js";
import { areAlike, type Description } from "./description.js";
import { History, type Way } from "./history.js";
import type { Slot, Stored } from "./slot.js";

/** Where some work is stored, and in what form. */
export interface Store {
  slot: Slot;
  /** Reads a record of any version. Throws if it is damaged. */
  read(record: Stored): History;
  write(history: History): object;
  /** What to go on from while the slot is empty. */
  inherited?(): History | undefined;
  /** Makes a change in place of `History.push`, where that would forget too much. */
  push?(history: History, scene: Description): void;
}

/**
 * Something that a person is making, with its undo history. With a store, every change is saved.
 * A change never writes over one from another tab: it goes on top, and that one is an undo away.
 */
export class Work {
  private history?: History;
  /** The last change, if storage refused it. */
  private unsaved?: Description;

  constructor(private readonly store?: Store) {
    if (!this.refresh()) this.history = store?.inherited?.();
  }

  /** Undefined until it has been begun, here or on an earlier visit. */
  get scene(): Description | undefined {
    return this.history?.scene;
  }

  can(way: Way): boolean {
    return (this.history?.[way].length ?? 0) > 0;
  }

  along(way: Way): Iterable<Description> {
    return this.history?.along(way) ?? [];
  }

  /** Takes in what another tab has saved, and says whether there was anything. */
  refresh(): boolean {
    const { store } = this;
    const stored = store?.slot.changedElsewhere && store.slot.read(store.read);
    if (!stored) return false;
    this.history = stored;
    // What could not be saved here is nowhere else, so it stays an undo away.
    for (const scene of this.unsaved ? [this.unsaved, stored.scene] : []) this.push(stored, scene);
    return true;
  }

  /** Notes what is on screen without saving it, since looking is not work. */
  show(scene: Description): void {
    this.history ??= new History(scene);
    this.history.amend(scene);
  }

  /** Saves a change that can be undone. */
  move(scene: Description): void {
    this.change(scene, (history) => this.push(history, scene));
  }

  /** Saves a change that is no step of its own. */
  choose(scene: Description): void {
    if (!this.scene || !areAlike(scene, this.scene)) this.change(scene, (history) => history.amend(scene));
  }

  /**
   * Takes one undo or redo and saves it. `open` shows a state and gives it as it is saved, or throws.
   * Damaged states are passed over, since they must not hide sound ones. Says how many, unless none opened.
   */
  go(way: Way, open: (scene: Description) => Description, states = this.along(way)): number | undefined {
    let passed = 0;
    for (const state of states) {
      const scene = answerOf(() => open(state)).value;
      if (scene) {
        this.change(scene, (history) => {
          for (let step = 0; step < passed; step++) history.go(way, history.along(way).next().value ?? scene);
          history.go(way, scene);
        });
        return passed;
      }
      passed++;
    }
    return undefined;
  }

  /** Starts again from nothing. What was stored goes at the next change. */
  discard(): void {
    this.history = undefined;
  }

  /** Gives up on what was stored, which is kept aside. */
  abandon(): void {
    this.discard();
    this.store?.slot.setAside();
  }

  private change(scene: Description, apply: (history: History) => void): void {
    const overtaken = this.refresh();
    this.history ??= new History(scene);
    if (overtaken) this.push(this.history, scene);
    else apply(this.history);
    this.store?.slot.write(this.store.write(this.history));
    this.unsaved = this.store?.slot.failure && scene;
  }

  private push(history: History, scene: Description): void {
    if (this.store?.push) this.store.push(history, scene);
    else history.push(scene);
  }
}
