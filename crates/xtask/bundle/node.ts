// The scripts for Node, and the story that one of them bakes.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { build } from "esbuild";
import { OPTIONS } from "./options.js";

/** `pictures.js` and `bake.js` share their code and the engine, in `dist/node/`. */
export async function writeNodeScripts(): Promise<void> {
  await build({
    ...OPTIONS,
    entryPoints: ["www/entries/pictures.ts", "www/entries/bake.ts"],
    // They draw the thumbnails that the other scripts hold, and never show them.
    external: ["@napi-rs/canvas", "micromark", "parse5", "node:*", "*/generated/thumbnails.js"],
    format: "esm",
    splitting: true,
    chunkNames: "node/[hash]",
    outdir: "dist",
  });
}

/** In a process of its own, so that it runs beside the bundler. */
export async function bakeStory(): Promise<void> {
  const pages = ["post.html", "post.zh.html"].map((page) => `www/site/pages/${page}`);
  await promisify(execFile)(process.execPath, ["dist/bake.js", ...pages, "--out", "dist"]);
}
