import type { DOMAttributes } from "preact";
import { useRef, useState } from "preact/hooks";
import { sharesOf } from "../../parts/controls/pointer.js";
import { movedTo, type Point } from "./layout.js";
import type { ChipFiring } from "./state.js";

type Listeners = DOMAttributes<HTMLButtonElement>;

/** A pointer that moves further than this, in CSS pixels, is dragging and not tapping. */
const TAP_SLACK = 8;
const KEY_STEPS: Partial<Record<string, Point>> = {
  ArrowLeft: [-4, 0],
  ArrowRight: [4, 0],
  ArrowUp: [0, -4],
  ArrowDown: [0, 4],
};

/** The places to draw, and the listeners with which a vertex is tapped or, in the editor, moved. A drag is one move. */
export function useMoving(scene: ChipFiring): [Point[], (vertex: number) => Listeners] {
  const { points } = scene.position;
  const [, redraw] = useState<Point[]>();
  const grip = useRef<{ pointer: number; at: Point; isHeld: boolean; dragged?: Point[] }>(undefined);
  const held = (event: PointerEvent): typeof grip.current =>
    grip.current?.isHeld && grip.current.pointer === event.pointerId ? grip.current : undefined;
  const shifted = (from: Point[], vertex: number, [across, down]: Point): Point[] => {
    const [x = 0, y = 0] = points[vertex] ?? [];
    return movedTo(from, vertex, [x + across, y + down]);
  };
  const listeners = (vertex: number): Listeners => ({
    onPointerDown({ button, isPrimary, pointerId, clientX, clientY, currentTarget }) {
      if (button !== 0 || !isPrimary) return;
      grip.current = { pointer: pointerId, at: [clientX, clientY], isHeld: scene.tool === "edit" };
      if (grip.current.isHeld) currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove(event) {
      const drag = held(event);
      if (!drag) return;
      const [across, down] = [event.clientX - drag.at[0], event.clientY - drag.at[1]];
      if (!drag.dragged && Math.hypot(across, down) < TAP_SLACK) return;
      const share = sharesOf(event.currentTarget.parentElement as Element);
      const [from, to] = [share(...drag.at), share(event.clientX, event.clientY)];
      drag.dragged = shifted(drag.dragged ?? points, vertex, [
        100 * (to[0] - from[0]),
        100 * (to[1] - from[1]),
      ]);
      redraw(drag.dragged);
    },
    onLostPointerCapture(event) {
      const drag = held(event);
      if (drag) drag.isHeld = false;
      if (drag?.dragged?.length === points.length) scene.arrange(drag.dragged);
    },
    onClick: ({ detail }) => (detail > 0 && grip.current?.dragged) || scene.tapVertex(vertex),
    onKeyDown(event) {
      const step = KEY_STEPS[event.key];
      if (!step || scene.tool !== "edit" || !scene.host.hasArrowKeys || event.altKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      scene.arrange(shifted(points, vertex, step));
    },
  });
  return [(grip.current?.isHeld && grip.current.dragged) || points, listeners];
}
