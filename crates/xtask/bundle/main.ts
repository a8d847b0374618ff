// Bundles the page into dist/, and writes what went where to www/generated/bundles.json for the tests.
import { writeFileSync } from "node:fs";
import { build } from "esbuild";
import { linkedScripts } from "./linked.js";
import { OPTIONS } from "./options.js";
import { writePictures } from "./pictures.js";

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
  build({ ...OPTIONS, plugins: [], entryPoints: ["www/site/site.css"], outdir: "dist" }),
]);

await writePictures();

writeFileSync(
  "www/generated/bundles.json",
  JSON.stringify({
    imports: { ...site.imports, ...embed.imports },
    files: { ...site.files, ...embed.files },
  }),
);
