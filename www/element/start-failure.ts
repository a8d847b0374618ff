import { explain, type Translated } from "../parts/language/language.js";

/** Why the engine would not start, in terms that a reader or the page's owner can act on. */
export function explainStartFailure(error: unknown): Translated {
  if (typeof WebAssembly === "undefined") {
    return {
      en: "WebAssembly is turned off in this browser, as it is in Lockdown Mode.",
      zh: "浏览器关闭了 WebAssembly（例如处于锁定模式）。",
    };
  }
  if (/unsafe-eval|content.security|CSP|embedder/i.test(explain(error).en)) {
    return {
      en: "this site’s Content Security Policy blocks WebAssembly. Its owner can add 'wasm-unsafe-eval' to script-src, or use the iframe.",
      zh: "本站的内容安全策略（CSP）禁止了 WebAssembly。站长可在 script-src 中加入 'wasm-unsafe-eval'，或改用 iframe。",
    };
  }
  return explain(error);
}
