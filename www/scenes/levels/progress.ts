import { readJson } from "../../parts/storage/json.js";
import { Slot } from "../../parts/storage/slot.js";
import { engine, type Level, using } from "../../wasm/engine.js";
import { type Problem, problemOf } from "../../wasm/problem.js";
import { refuse } from "./strings.js";

const PROGRESS_VERSION = 1;
/** How long an import may work before the page gets a turn. */
const SLICE_MILLISECONDS = 30;

/** The best attempt at a level, or at a date's board. */
interface Result {
  stars: number;
  clicks: string;
}

type Results = Map<string, Result>;

export interface Imported {
  improved: number;
  /** Why each entry that was left out was. */
  refused: Problem[];
  saved: boolean;
}

/** The best results. They only ever improve, so two tabs or two devices merge without conflict. */
export class Progress {
  private readonly results: Results = new Map();
  private readonly slot?: Slot;

  constructor(saved: boolean, notify: (problem: Problem) => void) {
    if (saved)
      this.slot = new Slot("progress", {
        version: PROGRESS_VERSION,
        onTrouble: (trouble) => notify(refuse(`${trouble === "blocked" ? "full" : trouble}Progress`)),
      });
    this.refresh();
  }

  stars(name: string): number {
    return this.results.get(name)?.stars ?? 0;
  }

  clicks(name: string): string | undefined {
    return this.results.get(name)?.clicks;
  }

  /** Takes in what another tab has saved. */
  refresh(): void {
    if (!this.slot?.changedElsewhere) return;
    for (const [name, result] of this.slot.read(readResults) ?? [])
      if (result.stars >= this.stars(name)) this.results.set(name, result);
  }

  /** Keeps these clicks if they are the best result so far, and says whether they were. */
  record(level: Level, clicks: string): boolean {
    // Reading first keeps what another tab has written since.
    this.refresh();
    const { name } = level.info();
    if (!level.beats(clicks, this.clicks(name))) return false;
    this.results.set(name, { stars: level.stars(clicks), clicks });
    this.slot?.write(this.written());
    return true;
  }

  export(): string {
    this.refresh();
    return JSON.stringify({ version: PROGRESS_VERSION, ...this.written() }, null, 1);
  }

  /** Adds an exported file's results. Each is played again, and earns what its clicks earn. */
  async import(text: string): Promise<Imported> {
    const record = Object(readJson(text));
    if (Number(record.version) > PROGRESS_VERSION) throw refuse("NewerFile");
    if (record.version !== PROGRESS_VERSION) throw refuse("NotProgress");
    const outcome: Imported = { improved: 0, refused: [], saved: true };
    let rested = performance.now();
    for (const [name, { stars, clicks }] of readResults(record)) {
      try {
        if (clicks !== this.clicks(name) && this.importOne(name, stars, clicks)) outcome.improved += 1;
      } catch (error) {
        outcome.refused.push(refuse("BadResult", name.slice(0, 40), problemOf(error)));
      }
      if (performance.now() - rested < SLICE_MILLISECONDS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      rested = performance.now();
    }
    // Results from an earlier try may still be waiting for room.
    if (this.slot?.failure) this.slot.write(this.written());
    return { ...outcome, saved: !this.slot?.failure };
  }

  private importOne(name: string, stars: number, clicks: string): boolean {
    const { Level } = engine.solver;
    return using(/^\d+-/.test(name) ? Level.daily(name) : new Level(name), (level) => {
      const isResult = level.beats(clicks, undefined);
      if (!isResult || level.stars(clicks) < stars) throw refuse("NotEarned", stars);
      return this.record(level, clicks);
    });
  }

  /** Results without a star stand apart, since a reader of `results` may count on there being one. */
  private written(): object {
    const all = [...this.results];
    const starless = all.flatMap(([name, { stars, clicks }]) => (stars === 0 ? [[name, clicks]] : []));
    return {
      results: Object.fromEntries(all.filter(([, { stars }]) => stars > 0)),
      ...(starless.length > 0 && { starless: Object.fromEntries(starless) }),
    };
  }
}

function entriesOf(data: unknown): [string, unknown][] {
  if (typeof data !== "object" || data === null || Array.isArray(data)) throw refuse("NotProgress");
  return Object.entries(data);
}

function readResults({ results, starless = {} }: Record<string, unknown>): Results {
  const checked = (name: string, stars: unknown, clicks: unknown, least: number): [string, Result] => {
    const earned = [0, 1, 2, 3].slice(least).find((count) => count === stars);
    if (earned === undefined || typeof clicks !== "string") throw refuse("NotProgress");
    return [name, { stars: earned, clicks }];
  };
  return new Map([
    ...entriesOf(starless).map(([name, clicks]) => checked(name, 0, clicks, 0)),
    ...entriesOf(results).map(([name, result]) =>
      checked(name, Object(result).stars, Object(result).clicks, 1),
    ),
  ]);
}
