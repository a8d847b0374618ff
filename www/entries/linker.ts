// Joins the chunks of a bundle. They are classic scripts because modules cannot be loaded from
// file://, need CORS from another origin, and are not fetched again after a failure.

import { OWN_SCRIPT } from "../parts/own-script.js";
import { defineStandIn, isTooOld } from "./floor.js";

type Chunk = (require: typeof requireChunk, load: typeof loadChunk, given: Linker) => unknown;

/** What a chunk knows as `linker`. */
export interface Linker {
  release: string;
  /** Takes the exports of the chunks that this script holds, by their numbers. */
  provide(held: Record<number, unknown>): void;
  /** Runs a file of the folder. */
  run(file: string): Promise<HTMLScriptElement>;
  /** A file's failure is reported once this has ended. */
  onFailure?(): Promise<void>;
}

export interface Plan {
  /** A fingerprint of every chunk, which keeps one release from using another's. */
  release: string;
  /** Where the other files are, from this script. */
  folder: string;
  /** The numbers of those that this script holds. */
  held: number[];
  /** The chunk to run. */
  entry: number;
}

/** A server has no elements, and importing the package there must still work. */
const isPage = typeof customElements !== "undefined";
const ownScript = isPage ? (document.currentScript as HTMLScriptElement | null) : null;
const modules: Record<number, unknown> = {};
const fetching = new Map<string, Promise<void>>();
const linker: Linker = { release: "", run, provide: (held) => Object.assign(modules, held) };
let plan: Plan;

/** Each file adds its chunks here and names itself, whether it runs before this script or after. */
function shelf(): Record<string, Chunk | true> {
  const global = globalThis as { [key: symbol]: Record<string, Chunk | true> };
  const key = Symbol.for(`ten-steps-${plan.release}`);
  global[key] ??= {};
  return global[key];
}

function requireChunk(id: number): unknown {
  modules[id] ??= (shelf()[id] as Chunk)(requireChunk, loadChunk, linker);
  return modules[id];
}

/** Each `import()` names the files that hold its chunk and all that this imports, so they come together. */
async function loadChunk(id: number, ...files: number[]): Promise<unknown> {
  await Promise.all(files.map((file) => plan.held.includes(file) || fetchFile(`${file}.js`)));
  return requireChunk(id);
}

type Policy = { createScriptURL(address: string): string };
let policy: Policy | undefined;

/** For a page that requires Trusted Types. Only the addresses of our own files come here. */
function trusted(address: string): string {
  const { trustedTypes } = globalThis as {
    trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
  };
  const asIs: Policy = { createScriptURL: String };
  try {
    policy ??= trustedTypes?.createPolicy("ten-steps", asIs);
  } catch {
    // The page has not listed our name, and may not require one.
    policy = asIs;
  }
  return policy?.createScriptURL(address) ?? address;
}

/** Rejects with the code of a problem. */
function run(file: string): Promise<HTMLScriptElement> {
  const script = document.createElement("script");
  script.nonce = ownScript?.nonce ?? "";
  return new Promise<HTMLScriptElement>((resolve, reject) => {
    script.onload = () => resolve(script);
    script.onerror = () => reject("NotFetched");
    try {
      script.src = trusted(OWN_SCRIPT.replace(/[^/]*$/, "") + plan.folder + file);
      document.head.append(script);
    } catch {
      reject("NotTrusted");
    }
  }).finally(() => script.remove());
}

function fetchFile(file: string): Promise<void> | undefined {
  if (shelf()[file]) return undefined;
  const request = async (): Promise<void> => {
    const code = await run(`${file}?v=${plan.release}`).then(() => "OtherRelease", String);
    fetching.delete(file);
    if (shelf()[file]) return;
    await linker.onFailure?.();
    throw Object.assign(new Error(`${file} did not load`), { code, details: [`ten-steps/${file}`] });
  };
  if (!fetching.has(file)) fetching.set(file, request());
  return fetching.get(file);
}

export function link(given: Plan, chunks: Record<string, Chunk>): void {
  if (isPage && isTooOld()) {
    defineStandIn();
    return;
  }
  plan = given;
  linker.release = plan.release;
  // The shelf is shared with other scripts of the release, and this chunk is no part of theirs.
  chunks[plan.entry]?.(requireChunk, loadChunk, linker);
}
