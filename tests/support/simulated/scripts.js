// Runs the built scripts against a jsdom window. They run in Node's own realm and are compiled once,
// so a later page finds them optimised. In a realm of its own, a page would load no faster than in a browser.
import { withStandIns } from "./modules.js";

const texts = new Map();
const functions = new Map();

export function run(window, code) {
  if (!functions.has(code))
    functions.set(code, new Function("window", `with (window) return function () {${withStandIns(code)}\n}`));
  return functions.get(code)(window).call(window);
}

/** The text at an address of the tests' own servers, or nothing. */
export async function fetched(address) {
  if (texts.has(address)) return texts.get(address);
  const text = await fetch(address)
    .then((response) => (response.ok ? response.text() : undefined))
    // A post's server closes with its test, when its page may still be fetching ahead.
    .catch(() => undefined);
  if (text && address.startsWith(process.env.SITE)) texts.set(address, text);
  return text;
}

export async function runScript(window, script) {
  const code = script.src ? await fetched(script.src) : script.text;
  if (code !== undefined) {
    Object.defineProperty(window.document, "currentScript", { value: script, configurable: true });
    run(window, code);
    delete window.document.currentScript;
  }
  script.dispatchEvent(new window.Event(code === undefined ? "error" : "load"));
}
