import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { timed } from "./measure.js";

const SHOWN = ["board", "tree", "counts", "odometer", "pile", "inverse"];

/** No two are alike. */
const still = (_, index) =>
  `<ten-steps mode="figure" show="${SHOWN[index % 6]}" clicks="2,2x${index + 1} ${index % 5},1"></ten-steps>`;

export default function bench(report) {
  const folder = mkdtempSync(join(tmpdir(), "ten-steps-"));
  const stills = join(folder, "stills.md");
  writeFileSync(stills, Array.from({ length: 60 }, still).join("\n\n"));
  const bake = (run) =>
    execFileSync(process.execPath, ["dist/bake.js", stills, "--out", join(folder, `${run}`)]);
  try {
    report("baking sixty stills, with starting the program", timed(3, bake) / 1000, "s", { atMost: 5 });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
