import { execFileSync } from "node:child_process";
import { load } from "ten-steps/engine";
import { PILES, sha256 } from "../support/sandpiles.js";
import { BASELINE, COMMAND, median, peakMegabytes, timed } from "./measure.js";

const TIMER = COMMAND.replace(/ten-steps$/, "examples/pile_times");

const native = (kind, size, runs, method = "fast") =>
  median(Array.from({ length: runs }, () => Number(execFileSync(TIMER, [kind, String(size), method]))));

export default async function bench(report) {
  for (const [kind, size] of [
    ["pile", 2 ** 18],
    ["identity", 256],
  ]) {
    const [plain, ours] = [native(kind, size, 1, "plain"), native(kind, size, 9)];
    report(`${kind} ${size}, plain toppling`, plain, "ms");
    report(`${kind} ${size}, native`, ours, "ms");
    report("times faster", plain / ours, "×", { atLeast: 300 });
  }
  for (const [kind, size, target] of [
    ["pile", 1e6],
    ["pile", 1e7, 3000],
    ["identity", 400],
    ["identity", 4000],
  ]) {
    report(`${kind} ${size}, native`, native(kind, size, 1), "ms", { atMost: target });
    report("its memory", peakMegabytes(`${COMMAND} ${kind} ${size}`), "MB");
  }

  const engine = await load();
  const compare = (kind, size, pairs, target) => {
    report(`${kind} ${size}, wasm`, median(pairs.map(([time]) => time)), "ms", { atMost: target });
    report("times the native time", median(pairs.map(([time, base]) => time / base)), "×", { atMost: 2 });
  };
  for (const [kind, size, draw, target, runs] of [
    ["identity", 1024, engine.identityPile, 500, 15],
    ["pile", 2 ** 22, engine.centrePile, 1500, 5],
  ]) {
    // By turns, so that both sides of a ratio meet the same load on the machine.
    const pair = () => [timed(1, () => draw(size)), native(kind, size, 1)];
    compare(kind, size, Array.from({ length: runs }, pair), target);
  }

  await largest(report, engine, compare);
}

const command = (program, line) => timed(1, () => execFileSync(program, line.split(" ")));

async function largest(report, engine, compare) {
  const began = performance.now();
  const drawing = new engine.Drawing({ grains: 3e7 });
  let [pile, previewed] = [];
  while (!drawing.finished()) {
    pile = drawing.advance(50) ?? pile;
    if (pile?.side > 100) previewed ??= performance.now() - began;
  }
  const time = performance.now() - began;
  if (sha256(pile.cells) !== PILES[3e7]) throw new Error("the pile of 30,000,000 grains has the wrong hash");
  report("first preview over 100 cells wide", previewed, "ms", { atMost: 500 });
  report("memory of this whole process", process.resourceUsage().maxRSS / 1024, "MB", { atMost: 256 });
  compare("pile", 3e7, [[time, native("pile", 3e7, 1)]], 30_000);

  const ratio = (first, second) =>
    median(Array.from({ length: 9 }, () => command(COMMAND, first) / command(COMMAND, second)));
  const alone = (job) => `${job} --threads 1`;
  for (const millions of [10, 15, 20, 25, 30])
    report(`${millions} million grains, native`, native("pile", millions * 1e6, 3), "ms");
  report("30 million against 10 million", ratio(alone("pile 3e7"), alone("pile 1e7")), "×", { atMost: 7 });
  for (const job of ["pile 3e7", "identity 6000"])
    report(`${job}, two threads against one`, ratio(alone(job), `${job} --threads 2`), "×", { atLeast: 1.6 });

  let megabytes;
  const draw = () => {
    megabytes = peakMegabytes(`${COMMAND} identity 16384`);
  };
  report("identity 16384, all threads", timed(1, draw) / 1000, "s");
  report("its memory", megabytes, "MB", { atMost: 1024 });

  if (!BASELINE) return;
  const share = command(COMMAND, alone("pile 3e7")) / command(BASELINE.command, "pile 3e7");
  report("30 million grains as a share of the baseline's time, native", share, "×", { atMost: 0.5 });
  const old = await (await import(BASELINE.engine)).load();
  report("the same in wasm", time / timed(1, () => old.centrePile(3e7)), "×", { atMost: 0.5 });
}
