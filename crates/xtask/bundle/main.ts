// Bundles the page into dist/, and writes what went where to www/generated/bundles.json.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { zipSync } from "fflate";
import { chunksOf } from "./chunks.js";
import { writeDeclared } from "./declared.js";
import { FOLDER, linkedScripts } from "./linked.js";
import { bakeStory, writeNodeScripts } from "./node.js";
import { OPTIONS } from "./options.js";
import { writePictures } from "./pictures.js";
import { writeReference } from "./reference.js";
import { writeThumbnails } from "./thumbnails.js";

await writeDeclared();

await writeNodeScripts();
const story = bakeStory();
await writeThumbnails();

const [written] = await Promise.all([
  linkedScripts(),
  build({ ...OPTIONS, entryPoints: { engine: "www/entries/engine.ts" }, format: "esm", outdir: "dist" }),
  build({
    ...OPTIONS,
    plugins: [],
    entryPoints: { embed: "www/entries/iframe.ts", "service-worker": "www/entries/service-worker.ts" },
    format: "iife",
    outdir: "dist",
  }),
  chunksOf(["module"]).then((chunks) => {
    mkdirSync("dist/module", { recursive: true });
    for (const [name, { code }] of chunks) writeFileSync(`dist/module/${name}`, code);
  }),
  writeReference(),
  build({
    ...OPTIONS,
    plugins: [],
    entryPoints: { site: "www/site/site.css", embed: "www/site/pages/embed.css" },
    outdir: "dist",
  }),
]);

await Promise.all([writePictures(), story]);

const folder = Object.keys(written).filter((file) => file.startsWith(FOLDER));
const scripts = ["ten-steps.js", ...folder].map((file) => [file, readFileSync(`dist/${file}`)]);
writeFileSync("dist/ten-steps.zip", zipSync(Object.fromEntries(scripts), { mtime: "2026-01-01", level: 1 }));

writeFileSync("www/generated/bundles.json", JSON.stringify(written));

const isTheGame = (file: string): number =>
  Number(written[file]?.sources.some((it) => it.includes("game.wasm")));
const forSite = folder.filter((file) => !written[file]?.holds && !written["site.js"]?.holds?.includes(file));
writeFileSync(
  "www/generated/site-files.txt",
  forSite.sort((one, other) => isTheGame(other) - isTheGame(one)).join("\n"),
);
