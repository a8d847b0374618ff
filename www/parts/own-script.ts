const script = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

/**
 * The address of the script that the page named. It is read at once, since a relative `src` changes its meaning
 * when the page's address does. A module has no `currentScript`, but a stack names its file.
 */
export const OWN_SCRIPT = (
  script ? script.src : (/(https?|file):\/\/\S+?\.m?js/.exec(new Error().stack ?? "")?.[0] ?? "")
).replace(/[?#].*/, "");
