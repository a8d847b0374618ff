import { execFileSync, spawnSync } from "node:child_process";
import { load } from "ten-steps/engine";
import { COMMAND, median, timed } from "./measure.js";

const SIDE = 20;

/** PARI's own clock around `matsnf` alone, where ours times a whole process. */
function pari() {
  const script = `n=${SIDE}; T=matrix(n,n,i,j,2*(i==j)-(abs(i-j)==1));
    M=matrix(n^2,n^2,a,b,my(p=divrem(a-1,n),q=divrem(b-1,n));(p[1]==q[1])*T[p[2]+1,q[2]+1]+(p[2]==q[2])*T[p[1]+1,q[1]+1]);
    t=getwalltime(); S=matsnf(M); print(getwalltime()-t); print(strjoin(Vecrev(select(x->x>1,S)),","))`;
  const run = spawnSync("gp", ["-q", "-s", "1G"], { input: script, encoding: "utf8" });
  return run.error ? undefined : run.stdout.trim().split("\n");
}

function denseGraph() {
  let seed = 1;
  const multiplicity = () => {
    seed = (seed * 48271) % 2147483647;
    return seed % 1_000_000;
  };
  const row = (_, from) => Array.from({ length: 200 }, () => (from === 0 ? 0 : multiplicity()));
  return JSON.stringify(Array.from({ length: 200 }, row));
}

export default async function bench(report) {
  const ask = (line, input) => JSON.parse(execFileSync(COMMAND, [...line.split(" "), "--json"], { input }));
  const ours = timed(9, () => ask(`group --size ${SIDE}`));
  report("20×20 order, invariant factors and identity, native", ours, "ms");
  const theirs = [pari(), pari(), pari()];
  if (theirs[0]) {
    if (theirs[0][1] !== ask(`group --size ${SIDE}`).invariantFactors.join())
      throw new Error("PARI/GP disagrees");
    const time = median(theirs.map(([milliseconds]) => Number(milliseconds)));
    report("the same invariant factors by PARI/GP's matsnf", time, "ms");
    report("times faster than PARI/GP", time / ours, "×", { atLeast: 10 });
  } else {
    console.log("  PARI/GP (gp) is not installed, so there is no comparison");
  }
  const graph = denseGraph();
  report(
    "200 vertices, all joined by up to 10⁶ edges: group, native",
    timed(3, () => ask("group --graph -", graph)),
    "ms",
  );

  const engine = await load();
  const setUp = () => new engine.Game({ size: SIDE }).inverse();
  report("setting up the 20×20 group, wasm", timed(3, setUp), "ms");
  const game = new engine.Game({ size: SIDE });
  const clickAndInvert = (run) => {
    game.click(run, (run * 7) % SIDE);
    game.inverse();
  };
  report("20×20 inverse with its order, wasm", timed(SIDE, clickAndInvert), "ms", { atMost: 100 });
  report(
    "10⁹ clicks on 20×20, wasm",
    timed(9, () => engine.play({ size: SIDE, clicks: "9,9x1e9" })),
    "ms",
  );
}
