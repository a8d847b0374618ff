import { ADDED_BY_APPS, isForeignFrom } from "./additions.js";
import type { Description } from "./description.js";
import { checkLength, LONGEST_WRITTEN } from "./limit.js";
import { LONGEST_UNPACKED, pack, packedAlready, unpack } from "./packing.js";
import { refuse } from "./strings.js";

const LINK_VERSION = 1;
/** Ends the name of a field whose value is compressed. */
const PACKED = ".z";

/** Links, and lessons up to version 2, give an ambiguous graph or table one fixed reading unless they say otherwise. */
export function withFixedReading(scene: Description): Description {
  const hasRows = Object.keys(scene).some((name) => /^(graph|counts)(\.z)?$/.test(name));
  return hasRows ? { stored: "true", ...scene } : scene;
}

/** Plain lines of arrows have one reading. */
function mayBeAmbiguous({ graph = "", counts }: Description): boolean {
  return (
    counts !== undefined || !graph.split("\n").every((line) => /^((sink|\w+ ->) \w+( \d+)?)?$/.test(line))
  );
}

/**
 * A scene as an address fragment: `#play?size=5x5&clicks=0,0+2,2x5&v=1`. The version stands last,
 * so a link that was cut short is known to be damaged and is never read as a shorter game.
 * Long values are compressed once `packFields` has resolved for them.
 */
export function writeLink({ mode, ...fields }: Description): string {
  if (mayBeAmbiguous(fields)) fields.stored ??= "false";
  const entries = Object.entries(fields).map(([name, value]) => {
    const packed = packedAlready(value);
    return packed === undefined ? [name, value] : [name + PACKED, packed];
  });
  const query = new URLSearchParams([...entries, ["v", String(LINK_VERSION)]]).toString();
  return `#${mode}?${query.replaceAll("%2C", ",").replaceAll("%2F", "/")}`;
}

/** Ends a link that was typed by hand. A graph or table in it has had no reading chosen. */
export function withVersion(fragment: string): string {
  const isOpen = /[?&](graph|counts)=/.test(fragment) && !/[?&]stored=/.test(fragment);
  return `${fragment}${isOpen ? "&stored=false" : ""}&v=${LINK_VERSION}`;
}

/** Undefined if there is nothing to wait for. */
export function packFields(description: Description): Promise<unknown> | undefined {
  const long = Object.values(description).filter(
    (value) => value.length > LONGEST_UNPACKED && packedAlready(value) === undefined,
  );
  return long.length > 0 ? Promise.all(long.map(pack)) : undefined;
}

/**
 * The fields of a link's query, without what an app or a sentence has added. Undefined if that is
 * all there is. The values are left for the engine to check.
 */
export function readQuery(query: string, known: readonly string[]): Description | undefined {
  checkLength(query.length, LONGEST_WRITTEN);
  // Mail escapes the ampersands, and some apps start a query or a fragment of their own after ours.
  const written = query.replaceAll("&amp;", "&").replace(/((?:^|&)v=\d+)[?#]/, "$1&");
  const entries = [...new URLSearchParams(written)];
  const isKnown = (name: string): boolean => known.includes(name.replace(/\.z$/, ""));
  const versionAt = entries.findIndex(([name]) => name === "v");
  if (versionAt < 0) {
    const areAdded = entries.every(([name, value]) => !isKnown(name) || isForeignFrom(name, value));
    if (areAdded && written.includes("=")) return undefined;
    throw refuse("LinkCutShort");
  }
  const [version] = /^[1-9]\d*(?![a-z\d]|\.\d)/i.exec(entries[versionAt]?.[1] ?? "") ?? [];
  if (!version) throw refuse("LinkCutShort");
  if (Number(version) > LINK_VERSION) throw refuse("LinkNewer");

  const fields = new Map<string, string>();
  for (const [index, [name, value]] of entries.entries()) {
    if (index === versionAt || isForeignFrom(name, value)) continue;
    if (isKnown(name) && !fields.has(name)) fields.set(name, value);
    else if (index < versionAt && (isKnown(name) || !ADDED_BY_APPS.test(name)))
      throw refuse("LinkPart", name.slice(0, 20));
  }
  return withFixedReading(Object.fromEntries(fields));
}

export function hasPackedFields(fields: Description): boolean {
  return Object.keys(fields).some((name) => name.endsWith(PACKED));
}

export async function unpackFields(fields: Description): Promise<Description> {
  const plain: Description = {};
  for (const [name, value] of Object.entries(fields)) {
    if (name.endsWith(PACKED)) plain[name.slice(0, -PACKED.length)] = await unpack(value);
    else plain[name] = value;
  }
  return plain;
}
