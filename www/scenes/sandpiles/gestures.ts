import { keyOf } from "../../parts/controls/keys.js";
import { sharesOf } from "../../parts/controls/pointer.js";
import type { Sandpiles } from "./state.js";

/** A pointer that moves further than this, in CSS pixels, is dragging and not tapping. */
const TAP_SLACK = 6;
const KEY_PAN = 0.15;
const KEY_ZOOM = 1.6;

/** Drag, pinch, wheel and keys, until `signal` aborts. Places and distances are shares of the view. */
export function steer(surface: HTMLElement, scene: Sandpiles, signal: AbortSignal): void {
  const pointers = new Map<number, [x: number, y: number]>();
  let travelled = 0;
  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ): void => surface.addEventListener(type, listener, { signal, passive: false });

  on("pointerdown", ({ pointerId, clientX, clientY, button }) => {
    if (button !== 0) return;
    travelled = pointers.size === 0 ? 0 : Number.POSITIVE_INFINITY;
    pointers.set(pointerId, [clientX, clientY]);
    surface.setPointerCapture(pointerId);
  });
  on("pointermove", ({ pointerId, clientX, clientY }) => {
    const last = pointers.get(pointerId);
    if (!last) return;
    const [x, y] = last;
    const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
    pointers.set(pointerId, [clientX, clientY]);
    travelled += Math.hypot(clientX - x, clientY - y);
    const share = sharesOf(surface);
    const [from, to] = [share(x, y), share(clientX, clientY)];
    scene.pan((from[0] - to[0]) / pointers.size, (from[1] - to[1]) / pointers.size);
    if (!other) return;
    const spread =
      (Math.hypot(clientX - other[0], clientY - other[1]) + 1) / (Math.hypot(x - other[0], y - other[1]) + 1);
    scene.zoom(spread, ...share((clientX + other[0]) / 2, (clientY + other[1]) / 2));
  });
  on("pointerup", ({ pointerId, clientX, clientY }) => {
    if (pointers.delete(pointerId) && travelled <= TAP_SLACK)
      scene.tap(...sharesOf(surface)(clientX, clientY));
  });
  on("pointercancel", ({ pointerId }) => pointers.delete(pointerId));
  on("wheel", (event) => {
    // A trackpad's pinch arrives as a wheel with Control held.
    if (!event.ctrlKey && !scene.host.ownsPage) return;
    event.preventDefault();
    const rolled = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    const pixels = Math.max(-120, Math.min(120, rolled));
    scene.zoom(2 ** (-pixels / 200), ...sharesOf(surface)(event.clientX, event.clientY));
  });
  on("keydown", (event) => {
    const pan = (across: number, down: number) =>
      scene.zoomed && (() => scene.pan(across * KEY_PAN, down * KEY_PAN));
    const act = {
      ArrowLeft: pan(-1, 0),
      ArrowRight: pan(1, 0),
      ArrowUp: pan(0, -1),
      ArrowDown: pan(0, 1),
      "+": () => scene.zoom(KEY_ZOOM),
      "=": () => scene.zoom(KEY_ZOOM),
      "-": () => scene.zoom(1 / KEY_ZOOM),
      "0": () => scene.zoom(0),
      Enter: () => scene.tap(0.5, 0.5),
    }[keyOf(event)];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  });
}
