import { Refusal } from "../language/language.js";
import type { Description } from "../scene/host.js";
import { checkLength } from "./json.js";

const LINK_VERSION = 1;

/**
 * A scene as an address fragment: `#play?size=5x5&clicks=0,0+2,2x5&v=1`. The version stands last,
 * so a link that was cut short is known to be damaged and is never read as a shorter game.
 */
export function writeLink({ mode = "play", ...fields }: Description): string {
  const query = new URLSearchParams({ ...fields, v: String(LINK_VERSION) }).toString();
  return `#${mode}?${query.replaceAll("%2C", ",").replaceAll("%2F", "/")}`;
}

/** Reads a fragment that has a query. The values are left for the engine to check. */
export function readLink(fragment: string, known: readonly string[]): Description {
  checkLength(fragment.length);
  const split = fragment.indexOf("?");
  const query = new URLSearchParams(fragment.slice(split + 1));
  const version = query.get("v") ?? "";
  if (!/^[1-9]\d*$/.test(version)) throw new Refusal("it is cut short or damaged", "它不完整或已损坏");
  if (Number(version) > LINK_VERSION) throw new Refusal("it comes from a newer version", "它来自更新的版本");
  query.delete("v");
  for (const name of query.keys()) {
    if (!known.includes(name) || query.getAll(name).length > 1) {
      throw new Refusal(
        `its “${name.slice(0, 20)}” part is damaged`,
        `其中的“${name.slice(0, 20)}”部分已损坏`,
      );
    }
  }
  return { mode: fragment.slice(1, split), ...Object.fromEntries(query) };
}
