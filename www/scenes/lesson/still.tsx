import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../parts/language/language.js";
import { isPrinting } from "../../parts/scene/printing.js";
import { type Description, described } from "../../parts/storage/description.js";
import { asShown } from "./format.js";

/** The size at which a step is laid out before it is scaled. */
const [WIDTH, HEIGHT] = [660, 380];

/** Firefox prints units such as `cqw` as shares of the sheet, so on paper each size is given as it was measured. */
function fixSizes(root: ShadowRoot): void {
  const sizes = [...root.querySelectorAll<HTMLElement>(".scene, .scene *")].map((part) => {
    const { fontSize, gap, padding, flexBasis, width, height } = getComputedStyle(part);
    const isPicture = part.matches(".stage > *, .board");
    return [part, { fontSize, gap, padding, flexBasis, ...(isPicture && { width, height }) }] as const;
  });
  for (const [part, size] of sizes) Object.assign(part.style, size);
}

interface StillProps {
  scene: Description;
  language: Language;
  label: string;
  width: number;
  /** Waits until it is scrolled to, since a long lesson has many. */
  whenSeen?: boolean;
}

/** A step's scene as a picture: where it plays by itself, at its end. */
export function Still({ scene, language, label, width, whenSeen }: StillProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const inside = useRef<ShadowRoot | undefined>(undefined);
  useLayoutEffect(() => {
    const attributes = {
      ...asShown(scene),
      lang: language,
      theme: "light",
      controls: "panel score",
      fill: "true",
      inert: "true",
    };
    const element = document.createElement("ten-steps");
    for (const [name, value] of Object.entries(described(attributes))) element.setAttribute(name, value);
    element.style.cssText = `position:absolute;width:${WIDTH}px;height:${HEIGHT}px;transform-origin:0 0;transform:scale(${width / WIDTH})`;
    // Closed, so that a script that looks for the page's dials does not find these.
    inside.current ??= frame.current?.attachShadow({ mode: whenSeen ? "closed" : "open" });
    const show = (): void => inside.current?.replaceChildren(element);
    const sight = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && !element.isConnected && show(),
    );
    if (whenSeen && frame.current) sight.observe(frame.current);
    else show();
    return () => sight.disconnect();
  }, [JSON.stringify(scene), language]);
  useLayoutEffect(() => {
    const drawn = inside.current?.firstElementChild?.shadowRoot;
    if (drawn && isPrinting()) fixSizes(drawn);
  });
  const style = {
    position: "relative",
    width: `${width}px`,
    height: `${(width * HEIGHT) / WIDTH}px`,
    // The scene is laid out larger than it is shown, and must take no room on paper.
    contain: "strict",
    borderRadius: "8px",
  };
  return <div ref={frame} class="preview" role="img" aria-label={label} style={style} />;
}
