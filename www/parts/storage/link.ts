import type { Description } from "./description.js";
import { checkLength } from "./limit.js";
import { refuse } from "./strings.js";

const LINK_VERSION = 1;

/**
 * A scene as an address fragment: `#play?size=5x5&clicks=0,0+2,2x5&v=1`. The version stands last,
 * so a link that was cut short is known to be damaged and is never read as a shorter game.
 */
export function writeLink({ mode, ...fields }: Description): string {
  const query = new URLSearchParams({ ...fields, v: String(LINK_VERSION) }).toString();
  return `#${mode}?${query.replaceAll("%2C", ",").replaceAll("%2F", "/")}`;
}

/** Reads a fragment that has a query. The values are left for the engine to check. */
export function readLink(fragment: string, known: readonly string[]): Description {
  checkLength(fragment.length);
  const split = fragment.indexOf("?");
  const query = new URLSearchParams(fragment.slice(split + 1));
  const version = query.get("v") ?? "";
  if (!/^[1-9]\d*$/.test(version)) throw refuse("LinkCutShort");
  if (Number(version) > LINK_VERSION) throw refuse("LinkNewer");
  query.delete("v");
  for (const name of query.keys()) {
    if (!known.includes(name) || query.getAll(name).length > 1) throw refuse("LinkPart", name.slice(0, 20));
  }
  return { mode: fragment.slice(1, split), ...Object.fromEntries(query) };
}
