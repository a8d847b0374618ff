import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Breakable } from "../parts/controls/figures.js";
import { directionOf } from "../parts/language/direction.js";
import type { Host } from "../parts/scene/host.js";
import { later } from "../parts/scene/kind.js";

const formulas = later(async () => (await import("../parts/formula/view.js")).WithFormulas);

/** The `caption` attribute. Only one with a dollar sign fetches the code that looks for formulas. */
export function Legend({ text, host }: { text: string; host: Host }): VNode {
  useLayoutEffect(() => {
    if (text.includes("$"))
      formulas.load().then(
        () => host.redraw(),
        () => {},
      );
  }, [text]);
  const Words = formulas.loaded ?? Breakable;
  return (
    <p class="legend-line" part="caption" {...directionOf(text)}>
      <Words text={text} />
    </p>
  );
}
