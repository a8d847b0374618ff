// Bundles the page into dist/, and writes what went where to www/generated/bundles.json for the tests.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { zipSync } from "fflate";
import { linkedScripts, splitBuild } from "./linked.js";
import { OPTIONS } from "./options.js";
import { writePictures } from "./pictures.js";
import { writeReference } from "./reference.js";

const [site, embed] = await Promise.all([
  // Our own page declares UTF-8. A host's may not, so the other scripts keep to ASCII.
  linkedScripts("site", { charset: "utf8", fileOf: (chunk) => `site/${chunk}` }),
  linkedScripts("ten-steps", { charset: "ascii", fileOf: () => "ten-steps-extras.js" }),
  build({ ...OPTIONS, entryPoints: { engine: "www/entries/engine.ts" }, format: "esm", outdir: "dist" }),
  build({
    ...OPTIONS,
    plugins: [],
    entryPoints: { embed: "www/entries/iframe.ts", "service-worker": "www/entries/service-worker.ts" },
    format: "iife",
    outdir: "dist",
  }),
  splitBuild("www/entries/module.ts", "utf8").then(({ outputFiles }) => {
    mkdirSync("dist/module", { recursive: true });
    for (const { path, text } of outputFiles) writeFileSync(`dist/module/${basename(path)}`, text);
  }),
  writeReference(),
  build({ ...OPTIONS, plugins: [], entryPoints: ["www/site/site.css"], outdir: "dist" }),
]);

await writePictures();

const scripts = ["ten-steps.js", "ten-steps-extras.js"].map((file) => [file, readFileSync(`dist/${file}`)]);
writeFileSync("dist/ten-steps.zip", zipSync(Object.fromEntries(scripts), { mtime: "2026-01-01" }));

writeFileSync(
  "www/generated/bundles.json",
  JSON.stringify({
    imports: { ...site.imports, ...embed.imports },
    files: { ...site.files, ...embed.files },
  }),
);
