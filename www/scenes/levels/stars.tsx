import type { VNode } from "preact";
import type { Language } from "../../parts/language/language.js";
import { levelText } from "./strings.js";

const STAR = "M10 1.6l2.6 5.4 5.8.8-4.2 4.1 1 5.9-5.2-2.8-5.2 2.8 1-5.9L1.6 7.8l5.8-.8z";

export function Stars({ count, language }: { count: number; language: Language }): VNode {
  return (
    <svg class="stars" viewBox="0 0 60 20" role="img" aria-label={levelText[language].stars(count)}>
      {[0, 1, 2].map((index) => (
        <path
          key={index}
          d={STAR}
          class={index < count ? "lit" : undefined}
          transform={`translate(${20 * index})`}
        />
      ))}
    </svg>
  );
}
