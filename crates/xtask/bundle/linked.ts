import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { type BuildOptions, build, type Charset, type Metafile, type OutputFile, type Plugin } from "esbuild";
import { minify } from "terser";
import type { Plan } from "../../../www/entries/linker.js";
import { OPTIONS } from "./options.js";

const BANNER = "/*! Ten Steps, MIT OR Apache-2.0. Includes Preact, MIT, (c) Jason Miller. */";

interface Layout {
  charset: Charset;
  /** The file for a chunk that the entry does not need at once. */
  fileOf(chunk: string): string;
}

export interface Report {
  /** What each source imports. */
  imports: Record<string, Metafile["inputs"][string]["imports"]>;
  /** The sources in each file of dist/. */
  files: Record<string, string[]>;
}

/**
 * esbuild makes a chunk for each set of `import()`s that share some code, and every cut costs a list of
 * names. Where each of them also imports the entry, all that the entry needs stays in one piece.
 */
function keepWhole(entry: string, sources: Metafile["inputs"]): Plugin {
  const edges = Object.values(sources).flatMap(({ imports }) => imports);
  const later = new Set(
    edges.filter(({ kind }) => kind === "dynamic-import").map(({ path }) => resolve(path)),
  );
  return {
    name: "keep-whole",
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
        if (!later.has(path)) return undefined;
        return {
          contents: `${readFileSync(path, "utf8")}import ${JSON.stringify(resolve(entry))};`,
          loader: "default",
        };
      }),
  };
}

/** An entry as modules, split at each `import()`, with what each source really imports. */
export async function splitBuild(
  source: string,
  charset: Charset,
): Promise<{ outputFiles: OutputFile[]; metafile: Metafile; sources: Metafile["inputs"] }> {
  const options = {
    ...OPTIONS,
    entryPoints: [source],
    format: "esm",
    splitting: true,
    charset,
    outdir: "dist",
    chunkNames: "[hash]",
    write: false,
    metafile: true,
  } satisfies BuildOptions;
  const { inputs: sources } = (await build(options)).metafile;
  return {
    ...(await build({ ...options, plugins: [...OPTIONS.plugins, keepWhole(source, sources)] })),
    sources,
  };
}

/** Writes an entry's chunks as classic scripts that www/entries/linker.ts joins. */
export async function linkedScripts(name: string, { charset, fileOf }: Layout): Promise<Report> {
  const { outputFiles, metafile, sources } = await splitBuild(`www/entries/${name}.ts`, charset);
  const outputs = new Map(Object.entries(metafile.outputs).map(([path, output]) => [basename(path), output]));
  const closure = (chunk: string): Set<string> => {
    const needed = new Set([chunk]);
    for (const each of needed)
      for (const { path, kind } of outputs.get(each)?.imports ?? [])
        if (kind !== "dynamic-import") needed.add(basename(path));
    return needed;
  };
  const entry = `${name}.js`;
  const atOnce = closure(entry);
  // A chunk that only passes on what the entry holds is no reason to fetch a file.
  for (const [chunk, { inputs }] of outputs)
    if (
      Object.keys(inputs).length === 0 &&
      [...closure(chunk)].every((each) => each === chunk || atOnce.has(each))
    )
      atOnce.add(chunk);
  const homeOf = (chunk: string): string => (atOnce.has(chunk) ? entry : fileOf(chunk));

  const hash = createHash("sha256");
  const contents = new Map<string, string[]>();
  const files: Report["files"] = {};
  for (const { path, text } of outputFiles) {
    const [chunk, home] = [basename(path), homeOf(basename(path))];
    hash.update(text);
    contents.set(home, [
      ...(contents.get(home) ?? []),
      `"./${chunk}"(require,load){${asFunctionBody(text)}}`,
    ]);
    files[home] = [...(files[home] ?? []), ...Object.keys(outputs.get(chunk)?.inputs ?? {})];
  }
  const plan: Plan = { release: hash.digest("hex").slice(0, 16), files: {} };
  for (const [chunk, { entryPoint }] of outputs) {
    const needed = new Set([...closure(chunk)].map(homeOf).filter((file) => file !== entry));
    if (entryPoint && needed.size > 0) plan.files[`./${chunk}`] = [...needed];
  }
  // Hashes do not compress, and the release's fingerprint already keeps files apart.
  const hashes = [...outputs.keys()].filter((chunk) => chunk !== entry);
  const numbered = (text: string): string =>
    text.replace(/\b[A-Z2-7]{8}\.js\b/g, (chunk) =>
      hashes.includes(chunk) ? `${hashes.indexOf(chunk)}.js` : chunk,
    );
  for (const [file, chunks] of contents) {
    const script =
      file === entry
        ? `${BANNER}(()=>{${await linker()}linker.link(${JSON.stringify(plan)},{${chunks}},"./${entry}")})();`
        : `(key=>Object.assign(globalThis[key]||(globalThis[key]={}),{"${file}":true,${chunks}}))(Symbol.for("ten-steps-${plan.release}"));`;
    mkdirSync(dirname(`dist/${file}`), { recursive: true });
    const whole = numbered(`"use strict";${script}\n`);
    writeFileSync(`dist/${numbered(file)}`, file === entry ? await squeezed(whole, charset) : whole);
  }
  return {
    files,
    imports: Object.fromEntries(Object.entries(sources).map(([path, { imports }]) => [path, imports])),
  };
}

/**
 * A minified chunk has its imports first and one list of exports last. They become plain values,
 * so a variable that is exported must not be assigned again.
 */
function asFunctionBody(module: string): string {
  const body = module
    .replace(/\bimport(?:\{([^}]*)\}from)?("\.\/[\w-]+\.js");/g, (_, names = "", chunk) => {
      return `const{${names.replaceAll(" as ", ":")}}=require(${chunk});`;
    })
    .replace(/\bimport\(("\.\/[\w-]+\.js")\)/g, "load($1)")
    .replace(
      /\bexport\{([^}]*)\};\s*$/,
      (_, names) => `return{${names.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1")}}`,
    );
  // This throws if any module syntax is left.
  new Function(body);
  return body;
}

/** Terser takes seconds and finds a little more than esbuild, which the scripts with a budget need. */
async function squeezed(script: string, charset: Charset): Promise<string> {
  const format = { ascii_only: charset === "ascii", keep_quoted_props: true };
  return (await minify(script, { ecma: 2020, compress: { passes: 2 }, format })).code ?? script;
}

async function linker(): Promise<string> {
  const entryPoints = ["www/entries/linker.ts"];
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints,
    format: "iife",
    globalName: "linker",
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}
