import { defineProblems } from "../parts/language/problems.js";
import type { Problem } from "../wasm/problem.js";

const refuse = defineProblems({
  en: {
    NoWasm: "WebAssembly is turned off in this browser, as it is in Lockdown Mode.",
    NoSimd: "This browser is too old for this feature. Update it, or try another.",
    WasmBlocked:
      "this site’s Content Security Policy blocks WebAssembly. Its owner can add 'wasm-unsafe-eval' to script-src, or use the iframe.",
  },
  zh: {
    NoWasm: "浏览器关闭了 WebAssembly（例如处于锁定模式）。",
    NoSimd: "浏览器版本过低，不支持此功能。请升级或换个浏览器。",
    WasmBlocked:
      "本站的内容安全策略（CSP）禁止了 WebAssembly。站长可在 script-src 中加入 'wasm-unsafe-eval'，或改用 iframe。",
  },
});

/** Why no engine can start here, if that is so, in terms that a reader or the page's owner can act on. */
export function startFailure(error: unknown): Problem | undefined {
  if (typeof WebAssembly === "undefined") return refuse("NoWasm");
  return /unsafe-eval|content.security|CSP|embedder/i.test(String(error)) ? refuse("WasmBlocked") : undefined;
}
