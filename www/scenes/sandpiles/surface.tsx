import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { answerOf } from "../../wasm/problem.js";
import { steer } from "./gestures.js";
import { Painter } from "./painter.js";
import type { Sandpiles } from "./state.js";
import { sandText } from "./strings.js";

/** The picture, which can be dragged, pinched and tapped. */
export function Surface({ scene }: { scene: Sandpiles }): VNode {
  const { host, picture, palette, viewport } = scene;
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useMemo(() => new Painter(), [scene]);
  const draw = (): unknown => canvas.current && painter.draw(canvas.current, viewport);
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const resizes = new ResizeObserver(draw);
    resizes.observe(canvas.current as Element);
    steer(canvas.current?.parentElement as HTMLElement, scene, listeners.signal);
    return () => {
      listeners.abort();
      resizes.disconnect();
      painter.release();
    };
  }, [scene]);
  useLayoutEffect(() => void draw());

  const { error } = answerOf(() => {
    do painter.paint(picture, palette);
    while (host.isPrinting && painter.painting);
  });
  scene.painted(!painter.painting, error);
  return (
    <div class="stage" style={{ "--across": 100, "--high": 100 }}>
      <div
        class={`board sand${scene.zoomed || host.ownsPage ? " held" : ""}`}
        part="board"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: its keys pan and zoom
        tabIndex={0}
        aria-label={sandText[host.language].picture}
        aria-busy={scene.computation.progress !== undefined || painter.painting}
      >
        <canvas ref={canvas} />
      </div>
    </div>
  );
}
