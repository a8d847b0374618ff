import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Description } from "../parts/storage/description.js";

/** The real element, with the very attributes that will be copied. */
export function Preview({ attributes, label }: { attributes: Description; label: string }): VNode {
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = document.createElement("ten-steps");
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    frame.current?.replaceChildren(element);
  }, [JSON.stringify(attributes)]);
  return <section class="preview" aria-label={label} ref={frame} />;
}
