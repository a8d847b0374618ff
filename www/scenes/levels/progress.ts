import { Refusal } from "../../parts/language/language.js";
import { readJson } from "../../parts/storage/json.js";
import { Slot, type SlotProblem } from "../../parts/storage/slot.js";

const PROGRESS_VERSION = 1;

/** The best attempt at a level, or at a date's board. */
export interface Result {
  stars: number;
  clicks: string;
}

type Results = Map<string, Result>;

/** The stars earned. Results only ever improve, so two tabs or two devices merge without conflict. */
export class Progress {
  private readonly results: Results = new Map();
  private readonly slot?: Slot;

  constructor(saved: boolean) {
    if (saved) this.slot = new Slot("progress", PROGRESS_VERSION);
    this.refresh();
  }

  get problem(): SlotProblem | undefined {
    return this.slot?.problem;
  }

  /** Whether there are stars that storage has refused. */
  get unsaved(): boolean {
    return this.slot?.upToDate === false;
  }

  stars(name: string): number {
    return this.results.get(name)?.stars ?? 0;
  }

  result(name: string): Result | undefined {
    return this.results.get(name);
  }

  /** Takes in what another tab has saved. */
  refresh(): void {
    this.merge(this.slot?.read(readResults) ?? new Map());
  }

  record(name: string, result: Result): void {
    this.save(new Map([[name, result]]));
  }

  export(): string {
    this.refresh();
    return JSON.stringify({ version: PROGRESS_VERSION, results: Object.fromEntries(this.results) }, null, 1);
  }

  /** Adds an exported file's results, and returns how many were better than those here. */
  import(text: string): number {
    const record = Object(readJson(text));
    if (Number(record.version) > PROGRESS_VERSION)
      throw new Refusal("the file comes from a newer version", "文件来自更新的版本");
    if (record.version !== PROGRESS_VERSION) throw notProgress();
    return this.save(readResults(record));
  }

  private save(results: Results): number {
    // Reading first keeps what another tab has written since.
    this.refresh();
    const improved = this.merge(results);
    if (improved > 0) this.slot?.write({ results: Object.fromEntries(this.results) });
    return improved;
  }

  private merge(results: Results): number {
    const better = [...results].filter(([name, { stars }]) => stars > this.stars(name));
    for (const [name, result] of better) this.results.set(name, result);
    return better.length;
  }
}

function notProgress(): Refusal {
  return new Refusal("this is not a file of exported progress", "这不是导出的闯关进度文件");
}

function readResults({ results }: Record<string, unknown>): Results {
  if (typeof results !== "object" || results === null || Array.isArray(results)) throw notProgress();
  const checked = ([name, result]: [string, Partial<Result> | null]): [string, Result] => {
    const { stars = 0, clicks } = result ?? {};
    if (![1, 2, 3].includes(stars) || typeof clicks !== "string") throw notProgress();
    return [name, { stars, clicks }];
  };
  return new Map(Object.entries(results).map(checked));
}
