const ownScript = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

/**
 * Where this script lies. It is read at once, since a relative `src` changes its meaning when the page's
 * address does. A module has no `currentScript`, but a stack names its file.
 */
export const SCRIPT_FOLDER = (
  ownScript ? ownScript.src : (/(https?|file):\/\/\S+?\.m?js/.exec(new Error().stack ?? "")?.[0] ?? "")
).replace(/[^/]*([?#].*)?$/, "");
