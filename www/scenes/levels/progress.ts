import type { Outcome } from "../../parts/backup/outcome.js";
import { pacer } from "../../parts/backup/pacer.js";
import { Slot, type Stored } from "../../parts/storage/slot.js";
import { engine, type Level, using } from "../../wasm/engine.js";
import { answerOf, type Problem, problemOf } from "../../wasm/problem.js";
import { refuse } from "./strings.js";

const PROGRESS_VERSION = 1;

/** What went into a result. */
export interface Effort {
  moves: number;
  hinted: boolean;
  /** Whether the day does not count towards a streak. */
  late: boolean;
  /** Three stars with no hint and no wasted move. */
  perfect?: boolean;
}

/** The best attempt at a level, a riddle or a date's board. */
interface Result {
  stars: number;
  clicks: string;
  effort?: Effort;
}

type Results = Map<string, Result>;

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

  get isEmpty(): boolean {
    return this.results.size === 0;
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

  /** Keeps these clicks if they are the best result so far. */
  record(level: Level, clicks: string, effort?: Effort): void {
    // Reading first keeps what another tab has written since.
    this.refresh();
    if (this.improve(level, { stars: level.stars(clicks), clicks, effort })) this.slot?.write(this.written());
  }

  /** Adds the results of a back-up. Each is played again, and earns what its clicks earn. */
  async add(record: Stored): Promise<Partial<Outcome>> {
    if (record.version > PROGRESS_VERSION) throw refuse("NewerFile");
    const leftOut: Problem[] = [];
    const leaveOut = (name: string, error: unknown): void => {
      leftOut.push(refuse("BadResult", name.slice(0, 40), problemOf(error)));
    };
    const breathe = pacer();
    let results = 0;
    for (const [name, result] of readResults(record, leaveOut)) {
      try {
        if (this.addOne(name, result)) results += 1;
      } catch (error) {
        leaveOut(name, error);
      }
      await breathe();
    }
    // Another tab may have played meanwhile.
    const theirs = this.slot?.changedElsewhere && this.slot.read(readResults);
    for (const [name, result] of theirs || [])
      if (answerOf(() => this.addOne(name, result)).error && !this.results.has(name))
        this.results.set(name, result);
    if (results > 0 || this.slot?.isUnsaved) this.slot?.write(this.written());
    if (this.slot?.failure === "newer") throw refuse("newerProgress");
    return { results, leftOut, unsaved: this.slot?.failure !== undefined };
  }

  private addOne(name: string, { stars, clicks, effort }: Result): boolean {
    const { Level } = engine.solver;
    return using(new Level(name), (level) => {
      const isResult = level.beats(clicks, undefined);
      if (!isResult || level.starsEver(clicks) < stars) throw refuse("NotEarned", stars);
      return this.improve(level, { stars: Math.max(stars, level.stars(clicks)), clicks, effort });
    });
  }

  /** Says whether the result was better, or made its day count. */
  private improve(level: Level, result: Result): boolean {
    const { name } = level.info();
    const old = this.results.get(name);
    const isNewlyPerfect =
      result.effort?.perfect && !old?.effort?.perfect && level.stars(result.clicks) === 3;
    const isBetter = level.beats(result.clicks, old?.clicks) || isNewlyPerfect;
    const late = result.effort?.late === true && (!old || old.effort?.late === true);
    const countsAtLast = old?.effort?.late && !late && level.beats(result.clicks, undefined);
    if (!isBetter && !countsAtLast) return false;
    // Stars that an earlier release gave more easily are kept, and so is a day of the streak.
    const earned = old && answerOf(() => level.starsEver(old.clicks)).value ? old.stars : 0;
    const best = isBetter || !old ? { ...result, stars: Math.max(result.stars, earned) } : old;
    this.results.set(name, { ...best, effort: best.effort && { ...best.effort, late } });
    return true;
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

/** Without `leaveOut`, one bad entry makes the whole record unreadable. */
function readResults(
  { results, starless = {}, efforts }: Stored,
  leaveOut?: (name: string, error: unknown) => void,
): Results {
  const read: Results = new Map();
  const take = (name: string, stars: unknown, clicks: unknown, least: number): void => {
    const earned = [0, 1, 2, 3].slice(least).find((count) => count === stars);
    const { moves, hinted, late, perfect } = Object(Object(efforts)[name]);
    const effort = Number.isSafeInteger(moves)
      ? {
          moves,
          hinted: hinted === true,
          late: late === true,
          ...(perfect === true && stars === 3 && { perfect }),
        }
      : undefined;
    if (earned !== undefined && typeof clicks === "string") read.set(name, { stars: earned, clicks, effort });
    else if (leaveOut) leaveOut(name, refuse("NotProgress"));
    else throw refuse("NotProgress");
  };
  for (const [name, clicks] of entriesOf(starless)) take(name, 0, clicks, 0);
  for (const [name, result] of entriesOf(results)) take(name, Object(result).stars, Object(result).clicks, 1);
  return read;
}
