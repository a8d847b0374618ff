import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { build, type Charset, type Metafile } from "esbuild";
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

/** Splits an entry at each `import()`, and writes the chunks as classic scripts that www/entries/linker.ts joins. */
export async function linkedScripts(name: string, { charset, fileOf }: Layout): Promise<Report> {
  const { outputFiles, metafile } = await build({
    ...OPTIONS,
    entryPoints: [`www/entries/${name}.ts`],
    format: "esm",
    splitting: true,
    charset,
    outdir: "dist",
    write: false,
    metafile: true,
  });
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
  for (const [file, chunks] of contents) {
    const script =
      file === entry
        ? `${BANNER}(()=>{${await linker()}linker.link(${JSON.stringify(plan)},{${chunks}},"./${entry}")})();`
        : `(key=>Object.assign(globalThis[key]||(globalThis[key]={}),{"${file}":true,${chunks}}))(Symbol.for("ten-steps-${plan.release}"));`;
    mkdirSync(dirname(`dist/${file}`), { recursive: true });
    writeFileSync(`dist/${file}`, `"use strict";${script}\n`);
  }
  return {
    files,
    imports: Object.fromEntries(
      Object.entries(metafile.inputs).map(([path, { imports }]) => [path, imports]),
    ),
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
