import type { ComponentChildren, VNode } from "preact";
import type { Language, Translated } from "../text/language.js";

/** What stands beside or under the board. */
export function Panel({ children }: { children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so keyboards must reach it
    <div class="panel" part="panel" tabIndex={0}>
      {children}
    </div>
  );
}

/** Why something could not be done, if it could not. */
export function Failure({ error, language }: { error?: Translated; language: Language }): VNode | null {
  return error ? (
    <p class="notice" role="alert">
      {error[language]}
    </p>
  ) : null;
}
