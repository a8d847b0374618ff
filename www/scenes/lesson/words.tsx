import type { VNode } from "preact";
import { WithFormulas } from "../../parts/formula/view.js";
import { directionOf } from "../../parts/language/direction.js";

interface Props {
  as: "h2" | "p";
  text: string;
  fill?: (words: string) => string;
  class?: string;
}

/** A lesson's own text, with its formulas and in its direction. */
export function Words({ as: Tag, text, fill, class: name }: Props): VNode {
  return (
    <Tag class={name} {...directionOf(text)}>
      <WithFormulas text={text} fill={fill} />
    </Tag>
  );
}
