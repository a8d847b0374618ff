import { ADDED_BY_APPS, isForeignFrom } from "./additions.js";
import type { Description } from "./description.js";
import { checkLength, LONGEST_WRITTEN } from "./limit.js";
import { LONGEST_UNPACKED, pack, packedAlready, unpack } from "./packing.js";
import { hasRows, withFixedReading } from "./stored-text.js";
import { refuse } from "./strings.js";

/** Version 2 refuses an ambiguous graph or table. A link with neither is written as version 1. */
const LINK_VERSION = 2;
/** Ends the name of a field whose value is compressed. */
const PACKED = ".z";

/**
 * A scene as an address fragment: `#play?size=5x5&clicks=0,0+2,2x5&v=1`. The version stands last,
 * so a link that was cut short is known to be damaged and is never read as a shorter game.
 * Long values are compressed once `packFields` has resolved for them.
 */
export function writeLink({ mode, ...fields }: Description): string {
  const entries = Object.entries(fields).map(([name, value]) => {
    const packed = packedAlready(value);
    return packed === undefined ? [name, value] : [name + PACKED, packed];
  });
  const query = new URLSearchParams([
    ...entries,
    ["v", String(hasRows(fields) ? LINK_VERSION : 1)],
  ]).toString();
  return `#${mode}?${query.replaceAll("%2C", ",").replaceAll("%2F", "/")}`;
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
  const scene = Object.fromEntries(fields);
  return version === "1" ? withFixedReading(scene) : scene;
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
