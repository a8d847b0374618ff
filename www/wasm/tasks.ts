import type { Group } from "../generated/algebra.js";
import type * as Core from "../generated/core.js";
import type {
  Advice,
  AdviceOptions,
  Engine,
  Part,
  Sandpile,
  SandpileOptions,
  Style,
  Subject,
} from "./engine.js";
import { type Answer, errorOf } from "./problem.js";

/** How a task tells of its progress. `pause` is there only on the page, which it lets breathe. */
export interface Progress<News> {
  report(news: News): void;
  pause?(): Promise<void>;
}

export type Method = Exclude<keyof Group, "free" | symbol>;

/** A call of a method on the group of a board. */
export interface Question {
  size: string;
  start?: string;
  method: Method;
  inputs: unknown[];
}

export interface PileQuestion {
  graph: string;
  chips: string;
}

export interface SandpileNews {
  progress: number;
  preview?: Sandpile;
}

const GROUPS_KEPT = 6;
const groups = new Map<string, Core.Group>();

/** What one question works out is kept for the next. */
function question(
  { Group }: Pick<Engine["core"], "Group">,
  { size, start, method, inputs }: Question,
): unknown {
  const key = start ?? size;
  const kept = groups.get(key);
  const group = kept instanceof Group ? kept : new Group({ size, start });
  if (group !== kept) groups.get(key)?.free();
  groups.delete(key);
  groups.set(key, group);
  for (const [oldest, dropped] of [...groups].slice(0, -GROUPS_KEPT)) {
    dropped.free();
    groups.delete(oldest);
  }
  return Reflect.apply(Reflect.get(group, method), group, inputs);
}

const SEARCH_IN_WORKER = 8000;
/** A search cannot pause, so on the page it may only be short. */
const SEARCH_ON_PAGE = 400;
const REPORT_EVERY = 100;

/** The search for a hint. Its news is the share of its time or its work that is done. */
function advise(
  api: Pick<Engine["solver"], "advise">,
  options: AdviceOptions,
  { report, pause }: Progress<number>,
): Advice {
  const timeLimit = pause ? SEARCH_ON_PAGE : SEARCH_IN_WORKER;
  const began = performance.now();
  let reported = 0;
  const onProgress = (done: number): void => {
    const spent = performance.now() - began;
    if (pause || spent < reported + REPORT_EVERY) return;
    reported = spent;
    report(Math.max(done, spent / timeLimit));
  };
  return api.advise({ ...options, timeLimit, onProgress });
}

const SLICE_IN_WORKER = 100;
const SLICE_ON_PAGE = 20;
/** Smaller previews would be replaced before they were seen, and larger ones look no different. */
const PREVIEW_SIDES = [40, 2100] as const;

async function sandpile(
  api: Engine["piles"],
  options: SandpileOptions,
  { report, pause }: Progress<SandpileNews>,
): Promise<Sandpile> {
  const computation = new api.Drawing(options);
  try {
    for (;;) {
      const pile = computation.advance(pause ? SLICE_ON_PAGE : SLICE_IN_WORKER);
      if (pile && computation.finished()) return pile;
      const isWorthShowing = pile && pile.side >= PREVIEW_SIDES[0] && pile.side <= PREVIEW_SIDES[1];
      report({ progress: computation.progress(), preview: isWorthShowing ? pile : undefined });
      await pause?.();
    }
  } catch (error) {
    // A failed allocation stops wasm, or the copy out of it, in these two ways.
    const isMemory = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    throw isMemory ? errorOf({ code: "PictureTooLarge", details: [] }) : error;
  } finally {
    // A worker's memory goes with the worker.
    if (pause) computation.free();
  }
}

interface Frames {
  format: "png" | "gif";
  frames: { subject: Subject; delay: number }[];
  style: Style;
}

async function encode(
  api: Engine["pictures"],
  { format, frames, style }: Frames,
  { report, pause }: Progress<number>,
): Promise<Uint8Array> {
  const first = frames[0]?.subject as Subject;
  if (format === "png") return api.png(first, style);
  const gif = new api.Gif(first, style);
  for (const [index, { subject, delay }] of frames.entries()) {
    gif.add(subject, delay);
    report((index + 1) / frames.length);
    await pause?.();
  }
  return gif.finish();
}

/** All the work that may take long. Each takes the part of the engine that it needs, its input and its progress. */
const TASKS = {
  question,
  advise,
  sandpile,
  encode,
  png: (api: Engine["piles"], { pile, palette }: { pile: Sandpile; palette: string }) =>
    api.sandpilePng(pile, palette),
  tour: (api: Engine["graph"], pile: PileQuestion) => api.tour(pile),
  stabilize: (api: Engine["graph"], pile: PileQuestion) => api.stabilize(pile),
};

type Tasks = typeof TASKS;
export type TaskName = keyof Tasks;

/** The parts of the engine that can do a task. */
type Able<Name extends TaskName> = {
  [Each in Part]: Engine[Each] extends Parameters<Tasks[Name]>[0] ? Each : never;
}[Part];

/** The part that does each task, and a slower one for a browser without SIMD or ten-steps.js without the folder. */
export const PARTS: { [Name in TaskName]: [best: Able<Name>, ...slower: Able<Name>[]] } = {
  question: ["core"],
  advise: ["solver", "core"],
  sandpile: ["piles"],
  encode: ["pictures"],
  png: ["piles"],
  tour: ["graph"],
  stabilize: ["graph"],
};

export type InputOf<Name extends TaskName> = Parameters<Tasks[Name]>[1];
export type OutputOf<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;
export type NewsOf<Name extends TaskName> =
  Parameters<Tasks[Name]>[2] extends Progress<infer News> ? News : never;

export interface TaskRequest {
  task: TaskName;
  input: unknown;
  module: WebAssembly.Module;
}

export type TaskReply = Answer<unknown> | { news: unknown };

/** A message carries no types, so they are checked where a task is asked for and taken on trust here. */
export function runTask(api: object, name: TaskName, input: unknown, progress: Progress<unknown>): unknown {
  return Reflect.apply(TASKS[name], undefined, [api, input, progress]);
}
