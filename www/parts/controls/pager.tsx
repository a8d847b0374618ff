import type { ComponentChildren, VNode } from "preact";
import { Button } from "./button.js";
import { Icon } from "./icon.js";

interface PagerProps {
  index: number;
  count: number;
  text: { previous: string; next: string };
  onGo: (index: number) => void;
  /** What stands between the two arrows, and after them. */
  children: ComponentChildren;
  after?: ComponentChildren;
}

/** Back and on through numbered steps or levels. */
export function Pager({ index, count, text, onGo, children, after }: PagerProps): VNode {
  const arrow = (way: "previous" | "next", to: number): VNode => (
    <Button action={way} label={text[way]} disabled={to < 0 || to >= count} onPress={() => onGo(to)}>
      <Icon name={way} />
    </Button>
  );
  return (
    <div class="pager" part="pager">
      {arrow("previous", index - 1)}
      {children}
      {arrow("next", index + 1)}
      {after}
    </div>
  );
}
