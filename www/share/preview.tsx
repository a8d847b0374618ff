import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Description } from "../parts/storage/description.js";

interface PreviewProps {
  attributes: Description;
  label: string;
  /** Hears that something may have been done in the element. */
  onUse(element: HTMLElement): void;
}

/** The real element, with the very attributes that will be copied. */
export function Preview({ attributes, label, onUse }: PreviewProps): VNode {
  const frame = useRef<HTMLElement>(null);
  const latest = useRef({ onUse, isOwnChange: false });
  latest.current.onUse = onUse;
  useLayoutEffect(() => {
    // It shows that already, and building it again would cut its animation short.
    if (latest.current.isOwnChange) return;
    const element = document.createElement("ten-steps");
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    const used = (event: Event): void => {
      // The page's own listeners are for the page's own figures.
      if (event.type === "ten-steps-change") event.stopPropagation();
      latest.current.isOwnChange = true;
      latest.current.onUse(element);
    };
    for (const type of ["ten-steps-change", "input", "click"]) element.addEventListener(type, used);
    frame.current?.replaceChildren(element);
  }, [JSON.stringify(attributes)]);
  useLayoutEffect(() => {
    latest.current.isOwnChange = false;
  });
  return <section class="preview" aria-label={label} ref={frame} />;
}
