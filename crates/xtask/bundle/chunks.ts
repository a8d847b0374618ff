import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build, type Plugin } from "esbuild";
import { OPTIONS } from "./options.js";

/** An ES module that esbuild wrote. */
export interface Chunk {
  code: string;
  sources: string[];
  /** The names of the chunks that it imports at once. */
  imports: string[];
  exports: string[];
  /** Whether an `import()` asks for it. The others hold what several of those share. */
  isAskedFor: boolean;
}

const SPLIT = { ...OPTIONS, format: "esm", outdir: "dist", write: false, metafile: true } as const;

/**
 * esbuild makes a chunk for each set of `import()`s that share some code, and every cut costs a list of
 * names. Where each of them also imports the drivers, all that those need stays in one piece.
 */
async function keepWhole(entryPoints: string[]): Promise<Plugin> {
  const { metafile } = await build({ ...SPLIT, entryPoints, minify: false });
  const edges = Object.values(metafile.inputs).flatMap(({ imports }) => imports);
  const later = edges.filter(({ kind }) => kind === "dynamic-import").map(({ path }) => resolve(path));
  return {
    name: "keep-whole",
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
        if (!later.includes(path)) return undefined;
        // A tool's picture is never wanted without its view, so what they share need not be cut out.
        const view = /tools.\w+.picture\.ts$/.test(path) ? [resolve(path, "../view.tsx")] : [];
        const along = [resolve("www/entries/drivers.ts"), ...view].map(
          (it) => `import ${JSON.stringify(it)};`,
        );
        const contents = readFileSync(path, "utf8") + along.join("");
        return { contents, loader: "default" };
      }),
  };
}

/** Some entries as modules, split at each `import()`, by their names. */
export async function chunksOf(names: string[]): Promise<Map<string, Chunk>> {
  const entryPoints = names.map((name) => `www/entries/${name}.ts`);
  const { outputFiles, metafile } = await build({
    ...SPLIT,
    entryPoints,
    splitting: true,
    chunkNames: "[hash]",
    charset: "utf8",
    plugins: [...OPTIONS.plugins, await keepWhole(entryPoints)],
  });
  const code = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  return new Map(
    Object.entries(metafile.outputs).map(([path, { inputs, imports, exports, entryPoint }]) => [
      basename(path),
      {
        code: code.get(basename(path)) ?? "",
        sources: Object.keys(inputs),
        imports: imports.filter(({ kind }) => kind !== "dynamic-import").map((it) => basename(it.path)),
        exports,
        isAskedFor: entryPoint !== undefined,
      },
    ]),
  );
}
