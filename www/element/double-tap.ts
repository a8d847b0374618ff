const MILLISECONDS = 400;
const PIXELS = 30;
const CONTROL = "button, a, label, summary";

interface Tap {
  time: number;
  x: number;
  y: number;
  control: Element;
  action: string | null;
}

let last: Tap | undefined;
/** The press that the next click comes from. A label's second click, or a key's, has none. */
let press: PointerEvent | undefined;

function covers(element: Element, { x, y }: Tap): boolean {
  return element.isConnected && (element.getRootNode() as Document).elementsFromPoint(x, y).includes(element);
}

/** Whether the first tap has put something else where the second one fell. */
function isStray(first: Tap, second: Tap): boolean {
  if (second.control !== first.control) return !covers(first.control, first) || covers(first.control, second);
  return second.action !== first.action || second.control.hasAttribute("data-once");
}

function judge(event: MouseEvent): void {
  const [first, pressed] = [last, press];
  const path = event.composedPath().filter((node) => node instanceof Element);
  const control = path.find((node) => node.matches(CONTROL)) ?? path[0];
  press = undefined;
  if (!pressed || !control) return;
  const tap = {
    time: pressed.timeStamp,
    x: pressed.clientX,
    y: pressed.clientY,
    control,
    action: control.getAttribute("data-action"),
  };
  last = tap;
  if (!first || Math.hypot(tap.x - first.x, tap.y - first.y) > PIXELS) return;
  const isSecond =
    tap.time - first.time < MILLISECONDS && (pressed.pointerType !== "mouse" || event.detail > 1);
  const isOurs = path.some((node) => node.matches("ten-steps, :has(> main > ten-steps[page])"));
  if (!isSecond || !isOurs || !isStray(first, tap)) return;
  event.preventDefault();
  event.stopPropagation();
  // Later taps are timed from the first too, so that steady tapping gets through.
  last = first;
}

/**
 * Drops the second half of a double tap where it would land on a control that the first half brought
 * there. Quick taps on one dial, or on Undo, all count. The first half may fall on a menu outside the element.
 */
export function guardAgainstDoubleTaps(): void {
  const note = (event: PointerEvent): void => {
    press = event;
    // Nothing is held for longer than it matters, so that a removed element can be collected.
    setTimeout(() => {
      if (last && performance.now() - last.time > 2 * MILLISECONDS) last = undefined;
    }, 3 * MILLISECONDS);
  };
  addEventListener("pointerdown", note, { capture: true, passive: true });
  addEventListener("click", judge, { capture: true });
}
