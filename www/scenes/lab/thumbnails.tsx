import { h, type VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { later } from "../../parts/scene/kind.js";

const thumbnails = later(async () => (await import("../../generated/thumbnails.js")).thumbnails);

/** Gives the telling part of a tool's picture, which the build drew. Until that comes, its room is empty. */
export function useThumbnails(): (tool: string) => VNode {
  const [all, setAll] = useState(thumbnails.loaded);
  useLayoutEffect(() => {
    // The index works without them, and they are asked for again when it next opens.
    thumbnails.load().then(
      () => setAll(thumbnails.loaded),
      () => {},
    );
  }, []);
  return (tool) => (
    <svg class="thumbnail" viewBox={all?.[tool]?.box} aria-hidden="true">
      {all?.[tool]?.shapes.map(([tag, attributes, text]) => h(tag, attributes, text))}
    </svg>
  );
}
