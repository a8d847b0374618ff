// Writes an entry's chunks as classic scripts that www/entries/linker.ts joins.

import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Charset } from "esbuild";
import { minify } from "vite";
import type { Plan } from "../../../www/entries/linker.js";
import { type Chunk, chunksOf } from "./chunks.js";
import { functionBody } from "./function-body.js";
import { bundled, OPTIONS } from "./options.js";

/** Longer strings, a packed module or a style sheet, go before the code and the longest first, which gzip packs best. */
const LONG = 2000;

interface Layout {
  charset: Charset;
  /** The name of the files that are fetched later, with `*` for a number. */
  later: string;
  /** Of the chunks that the entry does not need at once, those with the same answer share a file. */
  groupOf(chunk: Chunk): unknown;
}

/** Returns the sources in each file that it wrote. */
export async function linkedScripts(name: string, layout: Layout): Promise<Record<string, string[]>> {
  const entry = `${name}.js`;
  const chunks = await chunksOf(name, layout.charset);
  const ids = [...chunks.keys()];
  const closure = (id: string): string[] => {
    const needed = new Set([id]);
    for (const each of needed) for (const next of chunks.get(each)?.imports ?? []) needed.add(next);
    return [...needed];
  };
  const atOnce = closure(entry);
  const groups: unknown[] = [entry];
  /** The number of a chunk's file. The entry's is 0. */
  const homeOf = (id: string): number => {
    const chunk = chunks.get(id);
    if (!chunk || atOnce.includes(id)) return 0;
    // One that only passes on what others hold is no reason to fetch a file.
    if (chunk.sources.length === 0) return Math.max(0, ...chunk.imports.map(homeOf));
    const group = layout.groupOf(chunk);
    if (!groups.includes(group)) groups.push(group);
    return groups.indexOf(group);
  };
  const imports = {
    now: (id: string) => `require(${ids.indexOf(id)})`,
    later: (id: string) => `load(${[ids.indexOf(id), ...new Set(closure(id).map(homeOf).filter(Boolean))]})`,
  };
  const texts: string[] = [];
  const text = (given: string): string | undefined =>
    given.length > LONG ? `texts.get(${texts.push(given) - 1})` : undefined;

  const files: { bodies: string[]; sources: string[] }[] = [];
  for (const [id, { code, sources }] of chunks) {
    const file = files[homeOf(id)] ?? { bodies: [], sources: [] };
    file.bodies.push(
      `${ids.indexOf(id)}(require,load){${functionBody(code, homeOf(id) === 0 ? { ...imports, text } : imports)}}`,
    );
    file.sources.push(...sources);
    files[homeOf(id)] = file;
  }
  const release = createHash("sha256")
    .update(JSON.stringify([texts, files.map(({ bodies }) => bodies)]))
    .digest("hex")
    .slice(0, 16);
  const plan: Plan = { release, later: layout.later, entry: ids.indexOf(entry) };
  const linker = functionBody(await bundled("www/entries/linker.ts"));
  const longestFirst = [...texts.entries()].sort(([, one], [, other]) => other.length - one.length);
  const report: Record<string, string[]> = {};
  for (const [number, { bodies, sources }] of files.entries()) {
    const file = number === 0 ? entry : layout.later.replace("*", String(number));
    const script =
      number === 0
        ? `/*! Ten Steps, release ${release}, MIT OR Apache-2.0. Includes Preact, MIT, (c) Jason Miller. */` +
          (await squeezed(
            `"use strict";(()=>{let texts=new Map(${JSON.stringify(longestFirst)});(()=>{${linker}})().link(${JSON.stringify(plan)},{${bodies}})})();`,
            layout.charset,
          ))
        : `"use strict";(key=>Object.assign(globalThis[key]||(globalThis[key]={}),{"${file}":true,${bodies}}))(Symbol.for("ten-steps-${release}"));`;
    mkdirSync(dirname(`dist/${file}`), { recursive: true });
    writeFileSync(`dist/${file}`, script);
    report[file] = sources;
  }
  return report;
}

/** Vite's minifier finds a little more than esbuild, which the scripts with a budget need. */
async function squeezed(script: string, charset: Charset): Promise<string> {
  const codegen = { removeWhitespace: true, asciiOnly: charset === "ascii" };
  const { code, errors } = await minify("script.js", script, {
    compress: { target: OPTIONS.target },
    codegen,
  });
  if (errors[0]) throw new Error(errors[0].message);
  return code;
}
