import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { areAlike, type Description } from "../parts/storage/description.js";
import type { ShareRequest } from "./request.js";

interface PreviewProps extends Pick<ShareRequest, "inspect"> {
  attributes: Description;
  label: string;
  /** Hears of work that was done in the element, and never of its playing or pausing. */
  onWork(now: Pick<ShareRequest, "scene" | "shown">): void;
}

/** The real element, with the very attributes that will be copied. */
export function Preview({ attributes, label, inspect, onWork }: PreviewProps): VNode {
  const frame = useRef<HTMLElement>(null);
  const latest = useRef({ onWork, isOwnChange: false });
  latest.current.onWork = onWork;
  useLayoutEffect(() => {
    // It shows that already, and building it again would cut its animation short.
    if (latest.current.isOwnChange) return;
    const element = document.createElement("ten-steps");
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    /** The scene as the last touch found it, unless that touch only steered playback. */
    let before: Description | undefined;
    const touched = (event: Event): void => {
      const steers = event.composedPath().some((each) => (each as Element).part?.contains("playback"));
      before = steers ? undefined : inspect(element)?.scene;
    };
    const used = (event: Event): void => {
      // The page's own listeners are for the page's own figures.
      if (event.type === "ten-steps-change") event.stopPropagation();
      const now = inspect(element);
      if (!before || !now || areAlike({ ...now.scene, turn: "" }, { ...before, turn: "" })) return;
      before = now.scene;
      latest.current.isOwnChange = true;
      latest.current.onWork(now);
    };
    for (const type of ["pointerdown", "keydown", "input", "click"])
      element.addEventListener(type, touched, true);
    for (const type of ["ten-steps-change", "input", "click"]) element.addEventListener(type, used);
    frame.current?.replaceChildren(element);
  }, [JSON.stringify(attributes)]);
  useLayoutEffect(() => {
    latest.current.isOwnChange = false;
  });
  return <section class="preview" aria-label={label} ref={frame} />;
}
