const DRAGGED = "[data-clicked], input, textarea, .sand, .editing .vertex";
const EVENTS = "pointerdown pointermove pointerup pointercancel touchstart touchmove touchend touchcancel";

function usesDrags(node: EventTarget): boolean {
  if (!(node instanceof Element)) return false;
  const scrolls = node.scrollWidth > node.clientWidth && getComputedStyle(node).overflowX === "auto";
  return scrolls || node.matches(DRAGGED);
}

/** Hides a drag that the element uses from the page, where it would turn a slide. Other swipes go through. */
export function keepDrags(mount: HTMLElement): void {
  let isKept = false;
  const hear = (event: Event): void => {
    const { type, isPrimary, pointerType } = event as PointerEvent;
    const begins = type === "pointerdown";
    const path = event.composedPath();
    if (begins && isPrimary) isKept = path.slice(0, path.indexOf(mount)).some(usesDrags);
    // A mouse also moves between drags.
    if (isKept && (begins || pointerType !== "mouse")) event.stopPropagation();
  };
  for (const type of EVENTS.split(" ")) mount.addEventListener(type, hear, { passive: true });
}
