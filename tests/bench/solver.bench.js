import { execFileSync } from "node:child_process";
import { load } from "ten-steps/engine";
import { seeded } from "../support/fuzz.js";
import { BASELINE, COMMAND, median, peakMegabytes, timed } from "./measure.js";

const PLAIN = COMMAND.replace(/ten-steps$/, "examples/plain_search");

/** Rows, columns and clicks that take plain enumeration from tenths of a second to half a minute. */
const SWEEP = [
  [3, 3, 24],
  [4, 4, 11],
  [3, 10, 7],
  [5, 5, 8],
  [5, 6, 8],
  [5, 6, 10],
  [6, 6, 7],
  [6, 6, 8],
  [6, 8, 6],
  [7, 7, 6],
  [7, 7, 7],
  [8, 8, 5],
  [9, 9, 5],
  [9, 9, 6],
  [10, 10, 4],
  [10, 10, 5],
];

/** Seed 0 is all up. */
function board(rows, columns, seed) {
  const below = seeded(seed);
  const row = () => Array.from({ length: columns }, () => "URDL"[seed && below(4)]).join("");
  return Array.from({ length: rows }, row).join("/");
}

const best = (command, options) =>
  JSON.parse(execFileSync(command, `best ${options} --no-table --json`.split(" ")));

/** Times each way of finding one best score. */
function race(engine, start, steps) {
  const scores = new Set();
  const search = (command) =>
    scores.add(best(command, `--start ${start} --steps ${steps} --threads 1`).turns);
  const times = {
    plain: timed(1, () => scores.add(Number(execFileSync(PLAIN, [String(steps), start])))),
    native: timed(3, () => search(COMMAND)),
    wasm: timed(3, () => scores.add(engine.best({ start, steps, table: false }).turns)),
    baseline: BASELINE && timed(1, () => search(BASELINE.command)),
  };
  if (scores.size !== 1) throw new Error(`the solver and plain enumeration disagree on ${start}`);
  return times;
}

export default async function bench(report) {
  const engine = await load();
  const compare = (rows, columns, steps, seed, [nativeTarget, wasmTarget], runs = 1) => {
    const races = Array.from({ length: runs }, () => race(engine, board(rows, columns, seed), steps));
    const ratio = (slow, fast) => median(races.map((times) => times[slow] / times[fast]));
    const name = `${rows}×${columns}, ${steps} clicks, ${seed ? "scrambled" : "all up"}`;
    report(`${name}: plain`, median(races.map(({ plain }) => plain)), "ms");
    report("  times faster, native", ratio("plain", "native"), "×", { atLeast: nativeTarget });
    report("  times faster, wasm", ratio("plain", "wasm"), "×", { atLeast: wasmTarget });
    if (BASELINE) report("  times faster than the baseline, native", ratio("baseline", "native"), "×");
  };
  compare(5, 5, 10, 0, [30, 12], 5);
  for (const [rows, columns, steps] of SWEEP)
    for (const seed of [0, 1, 2]) compare(rows, columns, steps, seed, [3, 1]);

  const prove = () => {
    if (!best(COMMAND, "--size 6x6 --steps 10 --threads 2").proven) throw new Error("6×6 is unproven");
  };
  report("6×6, 10 clicks, proven on two threads", timed(1, prove), "ms", { atMost: 60_000 });
  report(
    "memory after 30 s on the dearest entry",
    peakMegabytes(`${COMMAND} best --steps 112 --no-table --time-limit 30`),
    "MB",
    { atMost: 256 },
  );
  const dates = Array.from({ length: 365 }, (_, day) =>
    new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10),
  );
  report(
    "slowest daily board of a year, wasm",
    Math.max(...dates.map((date) => timed(1, () => engine.Level.daily(date).free()))),
    "ms",
    { atMost: 2000 },
  );
}
