// Joins the chunks of a bundle. They are classic scripts because modules cannot be loaded from
// file://, need CORS from another origin, and are not fetched again after a failure.

import { SCRIPT_FOLDER } from "../parts/script-folder.js";
import { defineStandIn, isTooOld } from "./floor.js";

type Chunk = (require: typeof requireChunk, load: typeof loadChunk) => unknown;

export interface Plan {
  /** A fingerprint of every chunk, which keeps one release from using another's. */
  release: string;
  /** The name of the other files, beside this script, with `*` for a number. */
  later: string;
  /** The chunk to run. */
  entry: number;
}

/** A server has no elements, and importing the package there must still work. */
const isPage = typeof customElements !== "undefined";
const ownScript = isPage ? (document.currentScript as HTMLScriptElement | null) : null;
const modules = new Map<number, unknown>();
const fetching = new Map<string, Promise<void>>();
let plan: Plan;

/** Each file adds its chunks here and names itself, whether it runs before this script or after. */
function shelf(): Record<string, Chunk | true> {
  const global = globalThis as { [key: symbol]: Record<string, Chunk | true> };
  const key = Symbol.for(`ten-steps-${plan.release}`);
  global[key] ??= {};
  return global[key];
}

function requireChunk(id: number): unknown {
  if (!modules.has(id)) modules.set(id, (shelf()[id] as Chunk)(requireChunk, loadChunk));
  return modules.get(id);
}

/** Each `import()` names the files that hold its chunk and all that this imports, so they come together. */
async function loadChunk(id: number, ...files: number[]): Promise<unknown> {
  await Promise.all(files.map((file) => fetchFile(plan.later.replace("*", String(file)))));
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

function fetchFile(file: string): Promise<void> | undefined {
  if (shelf()[file]) return undefined;
  const request = (resolve: () => void, reject: (error: Error) => void): void => {
    const script = document.createElement("script");
    script.nonce = ownScript?.nonce ?? "";
    const settle = (code: string) => (): void => {
      script.remove();
      fetching.delete(file);
      if (shelf()[file]) resolve();
      else reject(Object.assign(new Error(`${file} did not load`), { code, details: [file] }));
    };
    script.onload = settle("OtherRelease");
    script.onerror = settle("NotFetched");
    try {
      script.src = trusted(`${SCRIPT_FOLDER}${file}?v=${plan.release}`);
      document.head.append(script);
    } catch {
      queueMicrotask(settle("NotTrusted"));
    }
  };
  if (!fetching.has(file)) fetching.set(file, new Promise(request));
  return fetching.get(file);
}

export function link(given: Plan, chunks: Record<string, Chunk>): void {
  if (isPage && isTooOld()) {
    defineStandIn();
    return;
  }
  plan = given;
  Object.assign(shelf(), chunks);
  requireChunk(plan.entry);
}
