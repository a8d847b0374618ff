import type { ComponentChildren, VNode } from "preact";
import type { Problem } from "../../wasm/problem.js";
import type { Language } from "../language/language.js";
import { explain } from "../language/problems.js";

/** What stands beside or under the board. */
export function Panel({ children }: { children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so keyboards must reach it
    <div class="panel" part="panel" tabIndex={0}>
      {children}
    </div>
  );
}

/** As a `ref`, scrolls a new message into view in its panel. The page around it is left where it is. */
export function reveal(message: HTMLElement | null): void {
  queueMicrotask(() => {
    const panel = message?.closest(".panel");
    if (!message || !panel) return;
    const [inner, outer] = [message.getBoundingClientRect(), panel.getBoundingClientRect()];
    panel.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
  });
}

interface FailureProps {
  error?: Problem;
  language: Language;
  /** Makes it the status line of an exhibit, which is spoken already. */
  inLine?: boolean;
}

/** Why something could not be done, if it could not. */
export function Failure({ error, language, inLine }: FailureProps): VNode | null {
  if (!error) return null;
  const words = explain(error, language);
  return (
    <p class={inLine ? "bad" : "notice"} role={inLine ? undefined : "alert"} key={words} ref={reveal}>
      {words}
    </p>
  );
}
