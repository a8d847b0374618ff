// Writes the chunks as classic scripts that www/entries/linker.ts joins: a folder, and the scripts that draw on it.

import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { minify } from "vite";
import type { Plan } from "../../../www/entries/linker.js";
import { type Chunk, chunksOf } from "./chunks.js";
import { functionBody, type Substitutes } from "./function-body.js";
import { joined } from "./joined.js";
import { bundled, OPTIONS } from "./options.js";

export const FOLDER = "ten-steps/";

/** A browser reads a script that begins with this as UTF-8, whatever the page or the server declares. */
const BYTE_ORDER_MARK = "\ufeff";

/** Each entry, and where it is written. */
const SCRIPTS = { load: `${FOLDER}load.js`, site: "site.js", "ten-steps": "ten-steps.js" };

/** Longer strings and all style sheets go before the code and the longest first, which gzip packs best. */
const LONG = 2000;
const STYLE_SHEET = /\{[a-z-]+:.*\}\n$/s;
/** In characters. Less than this is not worth a request. */
const SMALL = 3000;

/**
 * Chunks with the same answer share a file. The small pieces that a folder's chunks share travel together. So do
 * the lab's pictures, and all else of a tool, or what its view shares with its picture would come with the lab.
 */
function groupOf(chunk: Chunk, id: string): string {
  const [, layer = "", folder = ""] = chunk.sources[0]?.split("/") ?? [];
  if (chunk.sources.every((each) => /\/lab\/.*\bpicture\b/.test(each))) return "lab pictures";
  const tool = /\/lab\/tools\/\w+\//.exec(chunk.sources.at(-1) ?? "");
  if (tool && !chunk.sources.some((each) => each.endsWith("/index.ts"))) return tool[0];
  const isEntry = chunk.isAskedFor || chunk.sources.some((each) => each.startsWith("www/entries/"));
  if (isEntry || chunk.code.length > SMALL) return id;
  return folder.includes(".") ? layer : folder;
}

/** What went into a file of dist/. */
export interface Written {
  sources: string[];
  /** The files of the folder that a script holds, and so never fetches. */
  holds?: string[];
}

export async function linkedScripts(): Promise<Record<string, Written>> {
  const chunks = await chunksOf(Object.keys(SCRIPTS));
  const ids = [...chunks.keys()];
  const entries = Object.keys(SCRIPTS).map((name) => `${name}.js`);
  // The bundler's own few helpers go with everything.
  const helpers = ids.filter((id) => chunks.get(id)?.sources.length === 0 && !chunks.get(id)?.imports[0]);
  const closure = (id: string): string[] => {
    const needed = new Set([id, ...helpers]);
    for (const each of needed) for (const next of chunks.get(each)?.imports ?? []) needed.add(next);
    return [...needed];
  };
  const atOnce = entries.map(closure);
  const passesOn = (id: string): boolean => chunks.get(id)?.sources.length === 0 && !helpers.includes(id);
  const groups: string[] = [];
  /** The number of a chunk's file. A script holds all of a file or none. */
  const homeOf = (id: string): number => {
    const chunk = chunks.get(id) as Chunk;
    const holdersOf = (each: string): string =>
      String(atOnce.map((held) => closure(each).every((it) => held.includes(it) || passesOn(it))));
    // One that only passes on what others hold is no reason to fetch a file.
    const host =
      passesOn(id) &&
      chunk.imports
        .filter((each) => holdersOf(each) === holdersOf(id))
        .sort((one, other) => closure(other).length - closure(one).length)[0];
    if (host) return homeOf(host);
    const group = `${holdersOf(id)} ${passesOn(id) ? id : groupOf(chunk, id)}`;
    return groups.includes(group) ? groups.indexOf(group) : groups.push(group) - 1;
  };
  const homes = new Map(ids.filter((id) => !entries.includes(id)).map((id) => [id, homeOf(id)]));
  const filesOf = (id: string): number[] => [
    ...new Set(closure(id).flatMap((each) => homes.get(each) ?? [])),
  ];
  const inFiles = (files: number[]): string[] => ids.filter((id) => files.includes(homes.get(id) ?? -1));
  const sourcesOf = (some: string[]): string[] => some.flatMap((id) => chunks.get(id)?.sources ?? []);

  const bodyOf = (id: string, code: string, held: number[] = [], text?: Substitutes["text"]): string => {
    const body = functionBody(code, {
      now: (chunk) => `require(${ids.indexOf(chunk)})`,
      later: (chunk) => `load(${[ids.indexOf(chunk), ...filesOf(chunk).filter((it) => !held.includes(it))]})`,
      text,
    });
    return `${ids.indexOf(id)}(require,load,linker){${body}}`;
  };
  const bodies = new Map([...chunks].map(([id, { code }]) => [id, bodyOf(id, code)]));
  const linker = functionBody(await bundled("www/entries/linker.ts"));
  const release = createHash("sha256")
    .update(JSON.stringify([linker, [...homes.values()], [...bodies.values()]]))
    .digest("hex")
    .slice(0, 16);

  const report: Record<string, Written> = {};
  mkdirSync(`dist/${FOLDER}`, { recursive: true });
  for (const number of groups.keys()) {
    if (entries.every((entry) => filesOf(entry).includes(number))) continue;
    const [file, inside] = [`${FOLDER}${number}.js`, inFiles([number])];
    const shelf = `(key=>Object.assign(globalThis[key]||(globalThis[key]={}),{"${number}.js":true,${inside.map((id) => bodies.get(id))}}))`;
    writeFileSync(
      `dist/${file}`,
      `${BYTE_ORDER_MARK}"use strict";${shelf}(Symbol.for("ten-steps-${release}"));`,
    );
    report[file] = { sources: sourcesOf(inside) };
  }
  const writeScript = async ([name, file]: [string, string]): Promise<void> => {
    const [entry, texts] = [`${name}.js`, [] as string[]];
    const held = filesOf(entry);
    const inside = [entry, ...inFiles(held)];
    const code = bodyOf(entry, await joined(chunks, inside), held, (text) =>
      text.length > LONG || STYLE_SHEET.test(text) ? `texts.get(${texts.push(text) - 1})` : undefined,
    );
    const plan: Plan = {
      release,
      folder: file.startsWith(FOLDER) ? "" : FOLDER,
      held,
      entry: ids.indexOf(entry),
    };
    const longestFirst = [...texts.entries()].sort(([, one], [, other]) => other.length - one.length);
    const script = `"use strict";(()=>{let texts=new Map(${JSON.stringify(longestFirst)});(()=>{${linker}})().link(${JSON.stringify(plan)},{${code}})})();`;
    const notice = `/*! Ten Steps, release ${release}, MIT OR Apache-2.0. Includes Preact, MIT, (c) Jason Miller. */`;
    writeFileSync(`dist/${file}`, BYTE_ORDER_MARK + notice + (await squeezed(script)));
    report[file] = { sources: sourcesOf(inside), holds: held.map((number) => `${FOLDER}${number}.js`) };
  };
  await Promise.all(Object.entries(SCRIPTS).map(writeScript));
  return report;
}

/** Vite's minifier finds a little more than esbuild, which the scripts with a budget need. */
async function squeezed(script: string): Promise<string> {
  const { code, errors } = await minify("script.js", script, {
    compress: { target: OPTIONS.target },
    codegen: { removeWhitespace: true },
  });
  if (errors[0]) throw new Error(errors[0].message);
  return code;
}
