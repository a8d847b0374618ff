import type { Description } from "../parts/storage/description.js";
import { hasPackedFields, readQuery, withVersion } from "../parts/storage/link.js";
import { SCENE_ATTRIBUTES } from "../scenes/loader.js";
import { answerOf } from "../wasm/problem.js";

/** Where an address is plainly over: a sentence goes on, or an app has added something. */
const END_OF_PATH = /[&#。，、；：！？）】」』》”’…].*|[\s.,;:!)\]}>'"*~]+$/s;

/** The place or mode that a fragment names, and the parts after it. */
export function pathOf(fragment: string): string[] {
  const [typed = ""] = fragment.slice(1, 2001).split("?");
  // Browsers escape a typed date such as 2026年12月25日.
  const path = answerOf(() => decodeURIComponent(typed)).value ?? typed;
  return path.replace(END_OF_PATH, "").split("/");
}

/** What a fragment says after `?`, if it is a link to a scene. Throws if it is damaged. */
export function fieldsOf(fragment: string): Description | undefined {
  const split = fragment.indexOf("?");
  const query = fragment.slice(split + 1);
  // No link has parts after its mode, so there a last question mark ends a sentence.
  if (split < 0 || (pathOf(fragment).length > 1 && !query.includes("="))) return undefined;
  return readQuery(query, SCENE_ATTRIBUTES);
}

/** The link that a fragment would be, if all that it lacks is its version. Nobody types a packed field. */
export function completed(fragment: string): string | undefined {
  if (!answerOf(() => fieldsOf(fragment)).error) return undefined;
  const whole = withVersion(fragment);
  const fields = answerOf(() => fieldsOf(whole)).value;
  return fields && !hasPackedFields(fields) ? whole : undefined;
}
