// Bundles the page into dist/, and writes what went where to www/generated/bundles.json for the tests.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { zipSync } from "fflate";
import { type Chunk, chunksOf } from "./chunks.js";
import { linkedScripts } from "./linked.js";
import { bakeStory, writeNodeScripts } from "./node.js";
import { OPTIONS } from "./options.js";
import { writePictures } from "./pictures.js";
import { writeReference } from "./reference.js";
import { writeThumbnails } from "./thumbnails.js";

/** In characters. Less than this is not worth a request. */
const SMALL = 3000;

/**
 * The small pieces that a folder's chunks share travel together. So do the lab's pictures, and all else of a
 * tool, or what its view shares with its picture would come with the lab.
 */
function siteFileOf(chunk: Chunk): unknown {
  const [, layer, scene] = chunk.sources[0]?.split("/") ?? [];
  if (chunk.sources.every((each) => /\/lab\/.*\bpicture\b/.test(each))) return "lab pictures";
  const tool = /\/lab\/tools\/\w+\//.exec(chunk.sources.at(-1) ?? "");
  if (tool && !chunk.sources.some((each) => each.endsWith("/index.ts"))) return tool[0];
  if (chunk.isAskedFor || chunk.code.length > SMALL) return chunk;
  return layer === "scenes" ? scene : "parts";
}

await writeNodeScripts();
const story = bakeStory();
await writeThumbnails();

const [site, embed] = await Promise.all([
  // Our own page declares UTF-8. A host's may not, so the other scripts keep to ASCII.
  linkedScripts("site", { charset: "utf8", later: "site/*.js", groupOf: siteFileOf }),
  linkedScripts("ten-steps", { charset: "ascii", later: "ten-steps-extras.js", groupOf: () => "extras" }),
  build({ ...OPTIONS, entryPoints: { engine: "www/entries/engine.ts" }, format: "esm", outdir: "dist" }),
  build({
    ...OPTIONS,
    plugins: [],
    entryPoints: { embed: "www/entries/iframe.ts", "service-worker": "www/entries/service-worker.ts" },
    format: "iife",
    outdir: "dist",
  }),
  chunksOf("module", "utf8").then((chunks) => {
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

const scripts = ["ten-steps.js", "ten-steps-extras.js"].map((file) => [file, readFileSync(`dist/${file}`)]);
writeFileSync("dist/ten-steps.zip", zipSync(Object.fromEntries(scripts), { mtime: "2026-01-01" }));

writeFileSync("www/generated/bundles.json", JSON.stringify({ ...site, ...embed }));
