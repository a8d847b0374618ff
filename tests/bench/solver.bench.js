import { execFileSync } from "node:child_process";
import { load } from "ten-steps/engine";
import { COMMAND, peakMegabytes, timed } from "./measure.js";

const PLAIN = COMMAND.replace(/ten-steps$/, "examples/plain_search");

export default async function bench(report) {
  const plainTimes = {};
  for (const [steps, target] of [
    [10, 15],
    [12, 50],
  ]) {
    const scores = new Set();
    const search = () =>
      JSON.parse(execFileSync(COMMAND, `best --steps ${steps} --threads 1 --no-table --json`.split(" ")));
    plainTimes[steps] = timed(1, () => scores.add(Number(execFileSync(PLAIN, [String(steps)]))));
    const ours = timed(3, () => scores.add(search().turns));
    if (scores.size !== 1) throw new Error("the solver and plain enumeration disagree");
    report(`${steps} clicks, plain enumeration, native`, plainTimes[steps], "ms");
    report(`${steps} clicks, solver, native`, ours, "ms");
    report("times faster", plainTimes[steps] / ours, "×", { atLeast: target });
  }
  report(
    "memory after 30 s on the dearest entry",
    peakMegabytes(`${COMMAND} best --steps 112 --no-table --time-limit 30`),
    "MB",
    { atMost: 256 },
  );
  const engine = await load();
  const dates = Array.from({ length: 365 }, (_, day) =>
    new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10),
  );
  report(
    "slowest daily board of a year, wasm",
    Math.max(...dates.map((date) => timed(1, () => engine.Level.daily(date).free()))),
    "ms",
    { atMost: 2000 },
  );
  const inWasm = timed(3, () => engine.best({ steps: 10, table: false }));
  report("10 clicks, solver, wasm", inWasm, "ms");
  report("times faster than native plain enumeration", plainTimes[10] / inWasm, "×", { atLeast: 7 });
}
