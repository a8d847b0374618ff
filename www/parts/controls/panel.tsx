import type { ComponentChildren, VNode } from "preact";
import type { Language, Translated } from "../language/language.js";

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

/** Why something could not be done, if it could not. */
export function Failure({ error, language }: { error?: Translated; language: Language }): VNode | null {
  return error ? (
    <p class="notice" role="alert" key={error.en} ref={reveal}>
      {error[language]}
    </p>
  ) : null;
}
