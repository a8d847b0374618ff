// Runs the named benchmarks, or all of them, and prints each figure beside its target.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const ENDING = ".bench.js";
const all = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(ENDING))
  .map((file) => file.replace(ENDING, ""));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
if (!chosen.every((name) => all.includes(name))) {
  console.error(`the benchmarks are: ${all.join(", ")}`);
  process.exit(2);
}

function report(what, value, unit, { atMost, atLeast } = {}) {
  const missed = value > atMost || value < atLeast;
  const target =
    atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : "";
  const figure = `${Number(value.toPrecision(3))} ${unit}`;
  console.log(
    `  ${what.padEnd(62)}${figure.padEnd(14)}${target && `${target}: ${missed ? "MISSED" : "met"}`}`,
  );
}

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of chosen) {
  console.log(name);
  await (await import(`./${name}${ENDING}`)).default(report);
}
