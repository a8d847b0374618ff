import { spawnSync } from "node:child_process";
import { load } from "ten-steps/engine";
import { COMMAND, timed } from "./measure.js";

const lines = (line) => Array.from({ length: 199 }, (_, index) => line(index + 1)).join("\n");
const HEAVY_STAR = lines((vertex) => `${vertex}->s ${999_999 - vertex}`);
const HEAVY_CYCLE = `${lines((vertex) => `${vertex}->${(vertex % 199) + 1} ${999_999 - vertex}`)}\n1->s`;
const HEAVY_TRIANGLE = "a->b 1000000;b->a 1000000;b->c;c->a 1000000;c->s";

const COMMANDS = [
  ["199 heavy edges to the sink: group", "group --graph -", HEAVY_STAR, 2000],
  ["the same: sylow", "sylow --graph -", HEAVY_STAR, 4000],
  ["199 double edges: involutions, refused", "involutions --graph -", lines((v) => `${v}->s 2`), 2000],
  ["a heavy triangle: inverse", "inverse --graph - --chips a=1", HEAVY_TRIANGLE, 2000],
  ["a heavy cycle: group, whose firing runs out", "group --graph -", HEAVY_CYCLE, 2000],
  ["256 clicks on 2×2 in 0.1 s", "best --size 2 --steps 256 --at-least 1 --time-limit 0.1", "", 200],
  ["1,000 clicks on 20×20 in 0.1 s", "best --size 20 --steps 1000 --time-limit 0.1", "", 200],
];

export default async function bench(report) {
  for (const [what, line, input, atMost] of COMMANDS) {
    const run = () => spawnSync(COMMAND, line.split(" "), { input, stdio: ["pipe", "ignore", "ignore"] });
    report(`${what}, native`, timed(3, run), "ms", { atMost });
  }

  const engine = await load();
  const six = (start) => Array(6).fill(start).join(";");
  const playOut = (numbers) => {
    const game = new engine.EuclidGame({ numbers });
    while (game.writeAny());
    return game.state();
  };
  const moves = playOut(six("400 399"))
    .moves.map(({ board, larger, smaller }) => `${board + 1}:${larger}-${smaller}`)
    .join(" ");
  const jobs = {
    "six boards of 4e999 1e997": () => new engine.EuclidGame({ numbers: six("4e999 1e997") }).state(),
    "the same played out": () => playOut(six("4e999 1e997")),
    "six boards of 400 399 played out": () => playOut(six("400 399")),
    "their moves replayed": () => new engine.EuclidGame({ numbers: six("400 399"), moves }).state(),
    "the chance from 1 to 9e999": () => engine.euclidChance("1 9e999"),
  };
  for (const [what, job] of Object.entries(jobs)) {
    report(`Euclid: ${what}, wasm`, timed(5, job), "ms", { atMost: 40 });
  }
}
