import type { Host } from "../../parts/scene/host.js";
import { readOwnFile } from "../../parts/storage/file-kind.js";
import { Slot } from "../../parts/storage/slot.js";
import { engine, type Level, using } from "../../wasm/engine.js";
import { answerOf, type Problem, problemOf } from "../../wasm/problem.js";
import { refuse } from "./strings.js";

const PROGRESS_VERSION = 1;
/** How long an import may work before the page gets a turn. */
const SLICE_MILLISECONDS = 30;

/** What went into a daily result. */
export interface Effort {
  moves: number;
  hinted: boolean;
  /** Whether no game was finished on the day itself. */
  late: boolean;
}

/** The best attempt at a level, a riddle or a date's board. */
interface Result {
  stars: number;
  clicks: string;
  effort?: Effort;
}

type Results = Map<string, Result>;

export interface Imported {
  improved: number;
  /** Why each entry that was left out was. */
  refused: Problem[];
  saved: boolean;
}

let hasAskedToKeep = false;

/** The best results. They only ever improve, so two tabs or two devices merge without conflict. */
export class Progress {
  private readonly results: Results = new Map();
  private readonly slot?: Slot;

  constructor(
    saved: boolean,
    private readonly host: Host,
  ) {
    if (saved)
      this.slot = new Slot("progress", {
        version: PROGRESS_VERSION,
        onTrouble: (trouble) => host.notify(refuse(`${trouble === "blocked" ? "full" : trouble}Progress`)),
      });
    this.refresh();
    this.askToKeep();
  }

  stars(name: string): number {
    return this.results.get(name)?.stars ?? 0;
  }

  clicks(name: string): string | undefined {
    return this.results.get(name)?.clicks;
  }

  effort(name: string): Effort | undefined {
    return this.results.get(name)?.effort;
  }

  /** Takes in what another tab has saved. */
  refresh(): void {
    if (!this.slot?.changedElsewhere) return;
    for (const [name, result] of this.slot.read(readResults) ?? [])
      if (result.stars >= this.stars(name)) this.results.set(name, result);
  }

  /** Keeps these clicks if they are the best result so far, and says whether they were. */
  record(level: Level, clicks: string, effort?: Effort, stars = level.stars(clicks)): boolean {
    // Reading first keeps what another tab has written since.
    this.refresh();
    const { name } = level.info();
    const old = this.results.get(name);
    const isBetter = level.beats(clicks, old?.clicks);
    const isOnTimeAtLast = old?.effort?.late && effort?.late === false && level.beats(clicks, undefined);
    if (!isBetter && !isOnTimeAtLast) return false;
    // Stars that an earlier release gave more easily are kept, and so is a day of the streak.
    const earned = old && answerOf(() => level.starsEver(old.clicks)).value ? old.stars : 0;
    const best = isBetter || !old ? { stars: Math.max(stars, earned), clicks, effort } : old;
    const late = effort?.late === true && (!old || old.effort?.late === true);
    this.results.set(name, { ...best, effort: best.effort && { ...best.effort, late } });
    this.slot?.write(this.written());
    this.askToKeep();
    return isBetter;
  }

  export(): string {
    this.refresh();
    return JSON.stringify({ version: PROGRESS_VERSION, ...this.written() }, null, 1);
  }

  /** Adds an exported file's results. Each is played again, and earns what its clicks earn. */
  async import(text: string): Promise<Imported> {
    const record = readOwnFile(text, "progress").data;
    if (Number(record.version) > PROGRESS_VERSION) throw refuse("NewerFile");
    if (record.version !== PROGRESS_VERSION) throw refuse("NotProgress");
    const outcome: Imported = { improved: 0, refused: [], saved: true };
    let rested = performance.now();
    for (const [name, result] of readResults(record)) {
      try {
        if (result.clicks !== this.clicks(name) && this.importOne(name, result)) outcome.improved += 1;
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

  /** Safari clears a site that goes unused for a week. An embed leaves the asking to its host. */
  private askToKeep(): void {
    if (hasAskedToKeep || !this.slot || !this.host.ownsPage) return;
    hasAskedToKeep = [...this.results.values()].some(({ stars }) => stars > 0);
    if (hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  }

  private importOne(name: string, { stars, clicks, effort }: Result): boolean {
    const { Level } = engine.solver;
    return using(/^\d+-/.test(name) ? Level.daily(name) : new Level(name), (level) => {
      const isResult = level.beats(clicks, undefined);
      if (!isResult || level.starsEver(clicks) < stars) throw refuse("NotEarned", stars);
      return this.record(level, clicks, effort, Math.max(stars, level.stars(clicks)));
    });
  }

  /** Results without a star stand apart, since a reader of `results` may count on there being one. */
  private written(): object {
    const all = [...this.results];
    const starless = all.flatMap(([name, { stars, clicks }]) => (stars === 0 ? [[name, clicks]] : []));
    const efforts = all.flatMap(([name, { effort }]) => (effort ? [[name, effort]] : []));
    return {
      results: Object.fromEntries(
        all.flatMap(([name, { stars, clicks }]) => (stars > 0 ? [[name, { stars, clicks }]] : [])),
      ),
      ...(efforts.length > 0 && { efforts: Object.fromEntries(efforts) }),
      ...(starless.length > 0 && { starless: Object.fromEntries(starless) }),
    };
  }
}

function entriesOf(data: unknown): [string, unknown][] {
  if (typeof data !== "object" || data === null || Array.isArray(data)) throw refuse("NotProgress");
  return Object.entries(data);
}

function readResults({ results, starless = {}, efforts }: Record<string, unknown>): Results {
  const checked = (name: string, stars: unknown, clicks: unknown, least: number): [string, Result] => {
    const earned = [0, 1, 2, 3].slice(least).find((count) => count === stars);
    if (earned === undefined || typeof clicks !== "string") throw refuse("NotProgress");
    const { moves, hinted, late } = Object(Object(efforts)[name]);
    const effort = Number.isSafeInteger(moves)
      ? { moves, hinted: hinted === true, late: late === true }
      : undefined;
    return [name, { stars: earned, clicks, effort }];
  };
  return new Map([
    ...entriesOf(starless).map(([name, clicks]) => checked(name, 0, clicks, 0)),
    ...entriesOf(results).map(([name, result]) =>
      checked(name, Object(result).stars, Object(result).clicks, 1),
    ),
  ]);
}
