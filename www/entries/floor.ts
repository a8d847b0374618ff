// What happens below the oldest browsers that the README names. It runs before any chunk, and imports no code.
import type { Translated } from "../parts/language/language.js";

const TOO_OLD: Translated = {
  en: "This browser is too old for Ten Steps. Update it, or try another.",
  zh: "浏览器版本过低，无法运行十步万度。请升级或换个浏览器。",
};

/** Tries the newest features that every scene needs. Only some need SIMD, so that is left to them. */
export function isTooOld(): boolean {
  try {
    // biome-ignore lint/complexity/useRegexLiterals: a literal would stop an old browser parsing the script
    const looksBehind = new RegExp("(?<=a)").test("a");
    new CSSStyleSheet().replaceSync("");
    new DecompressionStream("gzip");
    const styles = ["container-type:size", "selector(:has(a))", "color:color-mix(in srgb,red,red)"];
    return !(looksBehind && document.adoptedStyleSheets && styles.every((style) => CSS.supports(style)));
  } catch {
    return true;
  }
}

/** Defines a `<ten-steps>` that keeps its fallback content and says why. */
export function defineStandIn(): void {
  if (customElements.get("ten-steps")) return;
  customElements.define(
    "ten-steps",
    class extends HTMLElement {
      readonly state = null;
      readonly error = TOO_OLD;

      constructor() {
        super();
        const message = document.createElement("p");
        message.setAttribute("role", "alert");
        message.setAttribute("part", "error");
        message.textContent = `${TOO_OLD.en} ${TOO_OLD.zh}`;
        this.attachShadow({ mode: "open" }).append(message, document.createElement("slot"));
      }

      get ready(): Promise<void> {
        return Promise.reject(new Error(TOO_OLD.en));
      }
    },
  );
}
